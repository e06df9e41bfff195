//! The reasons for which an offer can be closed.

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ClosedReason {
    #[error("it needs {0} MP")]
    Mp(i32),
    #[error("its wait has {0} to go")]
    Turns(u8),
    #[error("it can be used once in a fight")]
    Spent,
    #[error("you are silenced, and it is a spell")]
    Silenced,
    #[error("it needs {0} gold")]
    Gold(i32),
    #[error("it needs more than {0} HP")]
    Hp(i32),
    #[error("it needs a maximum of {0} MP")]
    MaxMp(i32),
    #[error("no skill can be honed further")]
    NothingToHone,
    #[error("the first skill is never dropped")]
    FirstSkill,
    #[error("it has been drunk")]
    Drunk,
    #[error("it has been sold")]
    Sold,
    #[error("it is honed as far as it goes")]
    FullyHoned,
    #[error("your HP is full")]
    FullHp,
    #[error("a relic allows one quick skill in a turn")]
    OneQuick,
    #[error("a relic forbids it")]
    Forbidden,
}
