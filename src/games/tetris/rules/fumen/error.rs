//! Why a fumen cannot be read.

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum FumenError {
    #[error("a fumen begins with v115@ or v110@")]
    UnknownVersion,
    #[error("the fumen is damaged: '{0}' cannot be part of one")]
    BadLetter(char),
    #[error("the fumen is damaged: one of its pages is not a field")]
    BadField,
    #[error("the fumen is cut short; copy all of it")]
    CutShort,
    #[error("the fumen's last page is {0}")]
    NoSuchPage(usize),
}
