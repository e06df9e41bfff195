//! Holds the shape of the source: its layers, no circles of imports, and small traits. docs/architecture.md explains them.
#![allow(clippy::unwrap_used)]

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use syn::{
    Attribute, Item, ItemMod, ItemTrait, ItemUse, TraitItem, UseTree, Visibility,
    visit::{self, Visit},
};

/// Each top-level module, and the others that it may use.
const LAYERS: &[(&str, &str)] = &[
    ("cli", "host app results games interface store settings terminal ui core os"),
    ("host", "app arcade results games interface store settings terminal ui core os background"),
    ("app", "arcade results games interface store settings ui core os background"),
    ("arcade", "results games interface store ui core background"),
    ("results", "games interface store core"),
    ("games", "interface ui core os background"),
    ("interface", "ui core os background"),
    ("store", "core os background"),
    ("settings", "ui os"),
    ("terminal", "ui core"),
    ("ui", "core"),
    ("core", ""),
    ("os", "background"),
    ("background", ""),
];
const MOST_METHODS: usize = 18;

/// A path from the crate's root, such as `games::tetris::rules`.
type Name = Vec<String>;

/// What one file defines and uses, apart from its tests.
#[derive(Default)]
struct Module {
    /// The path behind each name that a `use` brings in, as it is written.
    imported: BTreeMap<String, Name>,
    /// Every path in the code, as it is written. A `pub use` only passes a name on, and so is not among them.
    mentioned: Vec<Name>,
    /// How many methods each trait has.
    traits: BTreeMap<String, usize>,
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| {
        attribute.path().is_ident("cfg")
            && attribute.meta.require_list().is_ok_and(|list| list.tokens.to_string() == "test")
    })
}

impl Module {
    fn add_use(&mut self, tree: &UseTree, mut path: Name, is_public: bool) {
        let (last, name) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.add_use(&step.tree, path, is_public);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|item| self.add_use(item, path.clone(), is_public));
            }
            UseTree::Glob(_) => ("*".to_string(), None),
            UseTree::Name(name) => (name.ident.to_string(), None),
            UseTree::Rename(rename) => (rename.ident.to_string(), Some(rename.rename.to_string())),
        };
        if last != "self" {
            path.push(last);
        }
        self.imported.insert(name.unwrap_or(path[path.len() - 1].clone()), path.clone());
        if !is_public {
            self.mentioned.push(path);
        }
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &ItemUse) {
        if !is_for_tests(&item.attrs) {
            self.add_use(&item.tree, Vec::new(), !matches!(item.vis, Visibility::Inherited));
        }
    }

    fn visit_item_mod(&mut self, item: &ItemMod) {
        if !is_for_tests(&item.attrs) {
            visit::visit_item_mod(self, item);
        }
    }

    fn visit_item_trait(&mut self, item: &ItemTrait) {
        let methods = item.items.iter().filter(|item| matches!(item, TraitItem::Fn(_))).count();
        self.traits.insert(item.ident.to_string(), methods);
        visit::visit_item_trait(self, item);
    }

    /// A path of one word is a local name, or one that a `use` has mentioned already.
    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.mentioned.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }
}

struct Source(BTreeMap<Name, Module>);

impl Source {
    fn read() -> Self {
        let mut source = Self(BTreeMap::new());
        source.add(Vec::new(), &Path::new(env!("CARGO_MANIFEST_DIR")).join("src/lib.rs"));
        source
    }

    /// Adds a file, and those that it declares as modules.
    fn add(&mut self, name: Name, file: &Path) {
        let syntax = syn::parse_file(&fs::read_to_string(file).unwrap()).unwrap();
        for item in &syntax.items {
            if let Item::Mod(ItemMod { ident, attrs, content: None, .. }) = item
                && !is_for_tests(attrs)
            {
                for child in files_of(file.parent().unwrap(), &ident.to_string()) {
                    self.add([name.clone(), vec![ident.to_string()]].concat(), &child);
                }
            }
        }
        self.0.entry(name).or_default().visit_file(&syntax);
    }

    /// The file that defines what `path` names in the file `from`, if that is an item of this crate.
    fn definer(&self, from: &Name, path: &[String]) -> Option<Name> {
        let (first, rest) = path.split_first()?;
        let child = [from.clone(), vec![first.clone()]].concat();
        match first.as_str() {
            "crate" => self.item_in(&Vec::new(), rest),
            "self" => self.item_in(from, rest),
            "super" => self.item_in(&from.split_last()?.1.to_vec(), rest),
            _ if self.0.contains_key(&child) => self.item_in(&child, rest),
            _ => match self.0[from].imported.get(first) {
                Some(whole) if whole[0] != *first => self.definer(from, &[whole, rest].concat()),
                _ => None,
            },
        }
    }

    fn item_in(&self, module: &Name, path: &[String]) -> Option<Name> {
        let first = path.first()?;
        let is_a_module = first == "super" || self.0.contains_key(&[module.clone(), vec![first.clone()]].concat());
        if is_a_module || (first != "*" && self.0[module].imported.contains_key(first)) {
            self.definer(module, path)
        } else {
            Some(module.clone())
        }
    }

    /// For each file, the other files whose items it uses.
    fn dependencies(&self) -> BTreeMap<&Name, BTreeSet<Name>> {
        let of = |name: &Name, module: &Module| {
            module.mentioned.iter().filter_map(|path| self.definer(name, path)).filter(|other| other != name).collect()
        };
        self.0.iter().map(|(name, module)| (name, of(name, module))).collect()
    }
}

/// A module that differs by platform has a file for each.
fn files_of(folder: &Path, module: &str) -> Vec<PathBuf> {
    let names = match module {
        "platform" => vec!["unix.rs".into(), "windows.rs".into()],
        "signals" => vec!["signals_unix.rs".into(), "signals_windows.rs".into()],
        _ => vec![format!("{module}.rs"), format!("{module}/mod.rs")],
    };
    let files: Vec<PathBuf> = names.iter().map(|name| folder.join(name)).filter(|file| file.exists()).collect();
    assert!(!files.is_empty(), "no file for {module} in {}", folder.display());
    files
}

/// The pairs of a file and a file that it uses, for which `is_wrong` holds.
fn wrong_uses(is_wrong: impl Fn(&Name, &Name) -> bool) -> Vec<String> {
    let source = Source::read();
    let mut found = Vec::new();
    for (user, used) in source.dependencies().into_iter().filter(|(user, _)| !user.is_empty()) {
        for other in used.iter().filter(|other| is_wrong(user, other)) {
            found.push(format!("{} uses {}", user.join("::"), other.join("::")));
        }
    }
    found
}

#[test]
fn the_check_follows_a_name_through_pub_use_to_its_file() {
    let found = wrong_uses(|user, used| user.join("::") == "app::parts::pause" && used.join("::") == "ui::surface");
    assert_eq!(found.len(), 1);
}

#[test]
fn each_layer_uses_only_those_below_it() {
    let found = wrong_uses(|user, used| {
        let (_, allowed) = LAYERS.iter().find(|(layer, _)| *layer == user[0]).expect("a row in LAYERS");
        used[0] != user[0] && !allowed.split(' ').any(|layer| layer == used[0])
    });
    assert_eq!(found, [""; 0]);
}

#[test]
fn only_the_list_of_games_looks_into_a_games_folder_and_no_game_uses_that_list() {
    let is_in_a_game = |name: &Name| name[0] == "games" && name.len() > 1;
    let found = wrong_uses(|user, used| {
        let may_look = *user == ["games"] || user.get(..2) == used.get(..2);
        (is_in_a_game(used) && !may_look) || (is_in_a_game(user) && *used == ["games"])
    });
    assert_eq!(found, [""; 0]);
}

#[test]
fn rules_use_only_the_core_and_their_own_game() {
    let is_in = |name: &Name, folder: &str| name.iter().any(|part| part == folder);
    let found = wrong_uses(|user, used| {
        let is_allowed = used[0] == "core" || (used[0] == "games" && !is_in(used, "screen"));
        user[0] == "games" && is_in(user, "rules") && !is_allowed
    });
    assert_eq!(found, [""; 0]);
}

#[test]
fn no_files_use_each_other_in_a_circle() {
    let source = Source::read();
    let mut left = source.dependencies();
    // A file that uses none of the others, or that none of them uses, is on no circle.
    loop {
        let used: BTreeSet<Name> = left.values().flatten().cloned().collect();
        let names: BTreeSet<&Name> = left.keys().copied().collect();
        left.retain(|name, uses| used.contains(*name) && uses.iter().any(|other| names.contains(other)));
        if left.len() == names.len() {
            break;
        }
    }
    assert_eq!(left.keys().map(|name| name.join("::")).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn no_trait_has_many_methods() {
    let source = Source::read();
    let traits: Vec<_> = source.0.values().flat_map(|module| &module.traits).collect();
    assert!(traits.iter().any(|(name, _)| *name == "LiveGame"));
    for (name, methods) in traits {
        assert!(*methods <= MOST_METHODS, "{name} has {methods} methods");
    }
}
