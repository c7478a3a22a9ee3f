//! The document of a peer.

use serde::{Deserialize, Serialize};

use super::Form;
use super::list::List;
use super::parts::{FleetPart, RulesPart};
use super::values::checked;
use super::version::{Documented, Version, serde_by_document};
use crate::board::{CellList, Coord};
use crate::error::{Key, LoadError};
use crate::peer::statement::Envelope;
use crate::peer::{Peer, PeerParts};
use crate::play::Commitment;
use crate::saves::SaveKind;
use crate::saves::packed::message::{self, Message};
use crate::text::{InlineText, Unchecked, Whole};

serde_by_document!(Peer);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::saves) struct PeerDocument<const VERSION: usize> {
    version: Version,
    kind: SaveKind,
    rules: RulesPart<VERSION>,
    /// It has the form of a commitment: 32 bytes, or their hex digits.
    secret: Commitment,
    secret_fleet: FleetPart,
    committed: bool,
    resigned: bool,
    calls: List<Unchecked<Coord>, { Coord::COUNT + 1 }>,
    answered: Whole,
    heard: Option<InlineText<{ Message::MAX_LEN }>>,
}

impl Documented for Peer {
    const NAME: &str = "PeerDocument";
    const KEYS: &[&str] = &[
        "version",
        "kind",
        "rules",
        "secret",
        "secret_fleet",
        "committed",
        "resigned",
        "calls",
        "answered",
        "heard",
    ];

    type Document<const VERSION: usize> = PeerDocument<VERSION>;
}

impl<const VERSION: usize> Form for PeerDocument<VERSION> {
    type Value = Peer;

    fn of(peer: &Peer) -> Self {
        let parts = peer.to_parts();
        let heard = parts.heard.map(|statement| Envelope {
            statement,
            receipt: None,
        });
        Self {
            version: Version::of(peer),
            kind: SaveKind::Peer,
            rules: RulesPart::of(peer),
            secret: Commitment::from_bytes(parts.secret),
            secret_fleet: FleetPart::of(&parts.fleet),
            committed: parts.has_committed,
            resigned: parts.has_resigned,
            calls: parts.calls.into_iter().map(Into::into).collect(),
            answered: Whole(parts.answered),
            heard: heard.map(|it| InlineText::of(&Message::of(&it))),
        }
    }

    fn load(&self) -> Result<Peer, LoadError> {
        SaveKind::Peer.check(self.kind)?;
        let rules = self.rules.load()?;
        let fleet = self.secret_fleet.place(rules);
        let mut calls = CellList::EMPTY;
        for cell in self.calls.iter() {
            let pushed = calls.push(checked(cell)?);
            pushed.ok_or_else(|| LoadError::bad_record("there are over 100 calls"))?;
        }
        let heard = self
            .heard
            .map(|it| message::read(it.as_str().as_bytes(), rules));
        let heard = heard.map(|read| read.map(|it| it.statement));
        Peer::from_parts(PeerParts {
            secret: self.secret.to_bytes(),
            fleet: fleet.map_err(|error| error.under(Key::SecretFleet))?,
            has_committed: self.committed,
            has_resigned: self.resigned,
            calls,
            answered: self.answered.0,
            heard: heard.transpose().map_err(LoadError::bad_record)?,
        })
    }
}
