mod raid;
mod tetris;
mod zombie;
