mod bot;
mod rules;
