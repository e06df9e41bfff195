mod bot;
mod odds;
mod rules;
