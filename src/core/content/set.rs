//! A set of indexes into a list of entries. It is a bit set, so that a game's state is cheap to copy.

use std::array;

const WORD: usize = u64::BITS as usize;
const WORDS: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Set([u64; WORDS]);

impl Set {
    pub const MOST: usize = WORDS * WORD;

    pub fn has(self, index: usize) -> bool {
        self.0[index / WORD] >> (index % WORD) & 1 == 1
    }

    pub fn put(&mut self, index: usize, is_in: bool) {
        let (word, bit) = (&mut self.0[index / WORD], index % WORD);
        *word = *word & !(1 << bit) | u64::from(is_in) << bit;
    }

    pub fn with(self, others: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] | others.0[word]))
    }

    pub fn without(self, others: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & !others.0[word]))
    }

    pub fn among(self, others: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & others.0[word]))
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    /// The indexes, lowest first.
    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        let mut word = 0;
        std::iter::from_fn(move || {
            while *self.0.get(word)? == 0 {
                word += 1;
            }
            let lowest = self.0[word].trailing_zeros() as usize;
            self.0[word] &= self.0[word] - 1;
            Some(word * WORD + lowest)
        })
    }
}

impl FromIterator<usize> for Set {
    fn from_iter<I: IntoIterator<Item = usize>>(indexes: I) -> Self {
        let mut set = Self::default();
        indexes.into_iter().for_each(|index| set.put(index, true));
        set
    }
}
