//! One game, from its questions to its result.

use super::{
    dialogue::{Dialogue, Left},
    help, references,
};
use crate::{
    app::{
        context::CANNOT_OPEN,
        parts::{
            comparison::{self, Comparison, Finished},
            confirm::GIVE_UP,
            display::{GameDisplay, LONGEST_THOUGHT},
            result,
            saver::{self, Saver},
        },
        route::{Recording, Route, SavedGame},
    },
    interface::{AnswerHelp, Career, Epilogue, GameInfo, GameSpec, LiveGame, OfferText, Question, Turns, Viewer},
    store::autosave::Status,
    ui::{Event, Look, Motion, Text, format, t},
};

const WHAT_NEXT: Text =
    t!("Type r to play again, m for the menu, or q to quit.", "r은 한 판 더, m은 메뉴, q는 종료입니다.");

struct Play<'a, 'b> {
    dialogue: &'a mut Dialogue<'b>,
    spec: GameSpec,
    game: Box<dyn LiveGame>,
    saver: Saver,
}

/// What follows an answer.
enum Then {
    TellTheTurn,
    Listen,
    Menu,
}

fn turns(game: &mut dyn LiveGame) -> &mut dyn Turns {
    game.turns().expect("plain mode opens no game that needs a screen")
}

pub fn needs_a_screen(info: &GameInfo, look: &Look) -> String {
    let text =
        t!("{0} needs a screen. To play it, leave out --plain.", "{0}에는 화면이 필요합니다. --plain 없이 실행하세요.");
    look.fill(text, &[&look.say(info.title)])
}

/// Returns the next route, or `None` for the menu.
pub fn start(dialogue: &mut Dialogue, mut spec: GameSpec) -> Result<Option<Route>, Left> {
    announce(dialogue, &spec);
    while let Some(question) = spec.open_question() {
        spec = answer(dialogue, question, spec)?;
    }
    let spec = dialogue.cx.deal(spec);
    let mut game = match spec.start() {
        Ok(game) => game,
        Err(error) => {
            dialogue.complain(&dialogue.cx.look.fill(CANNOT_OPEN, &[&error]));
            return Ok(None);
        }
    };
    game.sync_keys(&[], &dialogue.cx.look.prefs);
    dialogue.print(turns(game.as_mut()).begin_narration(&dialogue.cx.look));
    turns(game.as_mut()).make_forced_move();
    Play { saver: Saver::new(game.moves().len()), dialogue, spec, game }.run()
}

pub fn resume(
    dialogue: &mut Dialogue,
    SavedGame { id, spec, mut game, hinted }: SavedGame,
) -> Result<Option<Route>, Left> {
    announce(dialogue, &spec);
    let mut saver = Saver::resumed(id, GameDisplay { spec: &spec, game: game.as_ref() }, hinted);
    saver.without_the_player(game.as_mut(), |game| {
        game.sync_keys(&[], &dialogue.cx.look.prefs);
        turns(game).begin_narration(&dialogue.cx.look);
        turns(game).make_forced_move();
    });
    Play { dialogue, spec, game, saver }.run()
}

/// Narrates a replay from start to end.
pub fn narrate_replay(dialogue: &mut Dialogue, Recording { spec, moves, length }: &Recording) -> Option<Route> {
    let mut game = spec.start().ok()?;
    dialogue.print([spec.heading(dialogue.cx.look.lang)]);
    dialogue.print(turns(game.as_mut()).begin_narration(&dialogue.cx.look));
    game.follow(moves, *length).ok()?;
    dialogue.print(turns(game.as_mut()).narrate(&dialogue.cx.look));
    dialogue.print(ending(spec, game.as_mut(), &dialogue.cx.look));
    None
}

fn announce(dialogue: &mut Dialogue, spec: &GameSpec) {
    let look = &dialogue.cx.look;
    let title: Vec<String> = [spec.heading(look.lang)].into_iter().chain(spec.daily_note(look)).collect();
    dialogue.say(t!("{0}. For help, type ?", "{0}. 도움말은 ?를 입력하세요."), &[&title.join(", ")]);
}

/// Any word may be a name, so the only command here is the one for help.
fn answer(dialogue: &mut Dialogue, question: &Question, spec: GameSpec) -> Result<GameSpec, Left> {
    let AnswerHelp { remark, samples, suggestion, .. } = (question.help)(&spec.setup, "");
    let samples = samples.iter().map(|(answer, odds)| format!(" {answer}: {}.", format::percent(*odds)));
    dialogue.print(remark.map(|remark| dialogue.cx.look.say(remark).to_string() + &samples.collect::<String>()));
    if let Some(suggestion) = suggestion {
        dialogue.say(
            t!("An empty line takes the suggested {0}.", "빈 줄을 입력하면 추천 값({0})을 씁니다."),
            &[&suggestion],
        );
    }
    let [prompt, allowed] = [question.prompt, question.allowed].map(|text| dialogue.cx.look.say(text));
    loop {
        dialogue.print([format!("{prompt}? {allowed}")]);
        let answer = dialogue.ask()?;
        match question.answer(&spec.setup, &answer) {
            _ if answer.trim() == "?" => help::rules(dialogue, &spec),
            Some(setup) => return Ok(spec.with_setup(setup)),
            None => dialogue.complain(allowed),
        }
    }
}

fn ending(spec: &GameSpec, game: &mut dyn LiveGame, look: &Look) -> Vec<String> {
    let Some(outcome) = game.outcome() else { return Vec::new() };
    let title = spec.info.ending(spec.mode.id, outcome.ending, look.lang);
    let figures = [(spec.mode.score.id, outcome.score)].into_iter().chain(outcome.details);
    let figures: Vec<String> = figures.map(|(id, value)| spec.info.detail(id, value, look.lang).join(" ")).collect();
    let Epilogue { story, chronicle, .. } = game.epilogue(Viewer::Player, look);
    [turns(game).situation(look).lines, vec![format!("{title}. {story}")], chronicle, vec![figures.join(", ") + "."]]
        .concat()
}

fn offer_line(number: usize, offer: &OfferText) -> String {
    format!("{number}. {}", offer.text)
}

impl Play<'_, '_> {
    fn run(mut self) -> Result<Option<Route>, Left> {
        let next = self.take_turns();
        self.saver.close(GameDisplay { spec: &self.spec, game: self.game.as_ref() }, &mut self.dialogue.cx);
        next
    }

    fn tell_the_result_to_beat(&mut self) {
        if self.spec.is_practice() {
            return;
        }
        let leaderboard = comparison::leaderboard(&self.spec, self.game.as_ref());
        let cx = &self.dialogue.cx;
        let entry = cx.store.read(|reader| comparison::to_beat(reader, &cx.player.id, &leaderboard)).ok().flatten();
        let words = entry.and_then(|entry| comparison::to_beat_words(&self.spec, &entry, &cx.look));
        self.dialogue.print(words.map(|words| words + "."));
    }

    /// The comparison is empty if the store cannot be read.
    fn compare(&self, is_ranked: bool) -> Comparison {
        let cx = &self.dialogue.cx;
        let Some(finished) = Finished::of(&self.spec, self.game.as_ref(), is_ranked) else {
            return Comparison::default();
        };
        cx.store.read(|reader| finished.compare(reader, &cx.player.id)).unwrap_or_default()
    }

    fn take_turns(&mut self) -> Result<Option<Route>, Left> {
        self.tell_the_result_to_beat();
        let career = if self.spec.counted_ladder().is_some() { self.dialogue.career(&self.spec) } else { None };
        let mut then = Then::TellTheTurn;
        loop {
            match then {
                Then::TellTheTurn => self.catch_up()?,
                Then::Listen => {}
                Then::Menu => return Ok(None),
            }
            if self.game.outcome().is_some() {
                return self.conclude(career);
            }
            then = self.listen()?;
        }
    }

    /// Plays on to the next decision, and narrates what happened on the way. Nothing is narrated before it is saved.
    fn catch_up(&mut self) -> Result<(), Left> {
        turns(self.game.as_mut()).make_forced_move();
        if self.game.next_change(Motion::Off).is_some() {
            self.save();
        }
        while let Some(wait) = self.game.next_change(Motion::Off) {
            self.dialogue.pause(wait)?;
            self.game.advance_by(wait, &self.dialogue.cx.thinker);
        }
        turns(self.game.as_mut()).make_forced_move();
        let saving = self.save();
        self.dialogue.print(turns(self.game.as_mut()).narrate(&self.dialogue.cx.look));
        if self.game.outcome().is_none() {
            self.dialogue.print(saver::note(saving).map(|text| self.dialogue.cx.look.say(text).into()));
            self.tell_the_turn();
        }
        Ok(())
    }

    fn tell_the_turn(&mut self) {
        let situation = turns(self.game.as_mut()).situation(&self.dialogue.cx.look);
        self.dialogue.print(situation.lines);
        self.dialogue.print((1..).zip(&situation.offers).map(|(number, offer)| offer_line(number, offer)));
    }

    fn listen(&mut self) -> Result<Then, Left> {
        let asked_at = self.dialogue.cx.now;
        let command = self.dialogue.ask_for_command()?;
        let situation = turns(self.game.as_mut()).situation(&self.dialogue.cx.look);
        let is_meant = |(number, offer): (usize, &OfferText)| command.parse() == Ok(number) || command == offer.command;
        if let Some(index) = (1..).zip(&situation.offers).position(is_meant) {
            self.game.advance_by((self.dialogue.cx.now - asked_at).min(LONGEST_THOUGHT), &self.dialogue.cx.thinker);
            return Ok(self.pick(index));
        }
        let references = turns(self.game.as_mut()).references(&self.dialogue.cx.look);
        match command.as_str() {
            _ if references::read(self.dialogue, &references, &command) => {}
            "" => self.tell_the_turn(),
            "?" | "help" => {
                help::for_a_game(self.dialogue, &self.spec, self.spec.mode.factory.can_give_up);
                references::offer(self.dialogue, &references);
            }
            "d" | "details" => self.dialogue.print([situation.lines, situation.details].concat()),
            "i" | "=" | "hint" => self.hint(),
            "g" | "give up" | "give-up" if self.spec.mode.factory.can_give_up => return self.give_up(),
            "m" | "menu" => return Ok(Then::Menu),
            _ => {
                let allowed = t!(
                    "Type a number from 1 to {0}, or ? for help.",
                    "1부터 {0}까지의 번호를 입력하세요. 도움말은 ?입니다."
                );
                self.dialogue.complain(&self.dialogue.cx.look.fill(allowed, &[&situation.offers.len()]));
            }
        }
        Ok(Then::Listen)
    }

    fn pick(&mut self, index: usize) -> Then {
        self.game.react(&Event::Choose(index), &self.dialogue.cx.look.prefs);
        let Some(refusal) = turns(self.game.as_mut()).situation(&self.dialogue.cx.look).refusal else {
            return Then::TellTheTurn;
        };
        self.dialogue.complain(&refusal);
        Then::Listen
    }

    fn hint(&mut self) {
        self.saver.hinted |= self.game.ask_for_hint(&self.dialogue.cx.thinker);
        self.save();
        let offers = turns(self.game.as_mut()).situation(&self.dialogue.cx.look).offers;
        if let Some((number, offer)) = (1..).zip(&offers).find(|(_, offer)| offer.is_advised) {
            let text = t!("Hint: {0} This game is now unranked.", "추천: {0} 이 게임은 순위에 오르지 않습니다.");
            self.dialogue.say(text, &[&offer_line(number, offer)]);
        }
    }

    fn give_up(&mut self) -> Result<Then, Left> {
        if self.dialogue.confirm(GIVE_UP)? {
            self.game.give_up();
        }
        Ok(Then::TellTheTurn)
    }

    /// Saves, and waits for the store as long as a screen's frame would.
    fn save(&mut self) -> Status {
        loop {
            self.saver.update(GameDisplay { spec: &self.spec, game: self.game.as_ref() }, false, &mut self.dialogue.cx);
            match self.saver.status(self.dialogue.cx.now) {
                Status::Saving => self.dialogue.wait_for_the_store(),
                status => return status,
            }
        }
    }

    /// Prints the result once saving has succeeded or failed. `career` is the career before this game.
    fn conclude(&mut self, career: Option<Career>) -> Result<Option<Route>, Left> {
        let mut saving = self.save();
        if saving == Status::Stalled {
            self.dialogue.print(saver::note(saving).map(|text| self.dialogue.cx.look.say(text).into()));
        }
        while saving == Status::Stalled {
            self.dialogue.pause(0)?;
            self.dialogue.wait_for_the_store();
            saving = self.save();
        }
        let look = &self.dialogue.cx.look;
        let has_score = self.game.outcome().is_some_and(|outcome| self.spec.mode.has_score(outcome.won));
        let unranked = self.saver.unranked(GameDisplay { spec: &self.spec, game: self.game.as_ref() });
        let result_note = result::result_note(saving, unranked, has_score);
        let mut lines = ending(&self.spec, self.game.as_mut(), look);
        lines.extend(self.game.epilogue(Viewer::Player, look).praise);
        lines.extend(result_note.map(|(text, _)| look.say(text).into()));
        let comparison =
            if saving == Status::Failing { Comparison::default() } else { self.compare(unranked.is_none()) };
        for (line, _) in comparison.lines(&self.spec, look) {
            lines.push(format!("{}.", line.trim_end_matches('.')));
        }
        let to_share = comparison.share(&self.spec, self.game.as_ref(), look);
        lines.extend(career.and_then(|career| career.news(&self.spec, self.game.outcome()?.finds, look)));
        self.dialogue.print(lines);
        self.dialogue.ring();
        let has_won = self.game.outcome().is_some_and(|outcome| outcome.won);
        let next_level = if has_won { self.spec.next_level(&self.dialogue.cx.look) } else { None };
        if let Some(next) = &next_level {
            self.dialogue.say(t!("Type n for level {0}.", "n을 입력하면 {0}단계입니다."), &[&next.level()]);
        }
        if let Some(mode) = result::long_game_to_point_to(&self.spec) {
            let words = t!("For a longer game, type m and then {0}.", "더 긴 게임을 하려면 m, 이어서 {0} 입력.");
            self.dialogue.say(words, &[&mode.id]);
        }
        if to_share.is_some() {
            let words = t!("For lines to paste to a friend, type share.", "친구에게 보낼 결과는 share입니다.");
            self.dialogue.say(words, &[]);
        }
        self.dialogue.say(WHAT_NEXT, &[]);
        loop {
            match self.dialogue.ask_for_command()?.as_str() {
                "n" | "next" if next_level.is_some() => return Ok(next_level.map(Route::Play)),
                "r" | "again" => return Ok(Some(Route::Play(self.spec.again()))),
                "m" | "menu" => return Ok(None),
                "share" if let Some(text) = &to_share => self.dialogue.print(text.lines().map(String::from)),
                "" | "?" | "help" => self.dialogue.say(WHAT_NEXT, &[]),
                _ => self.dialogue.complain(self.dialogue.cx.look.say(WHAT_NEXT)),
            }
        }
    }
}
