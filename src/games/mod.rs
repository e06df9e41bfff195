mod tetris;
