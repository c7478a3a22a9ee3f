//! The bodies of a peer's message, and of its save.

use super::bits::{BitReader, BitWriter};
use super::fields::{ANSWER, FLAG, FLEET, PackedVersion, SHOT_COUNT};
use super::frame::{Body, in_each_version};
use crate::board::{CellList, Coord};
use crate::error::LoadError;
use crate::fleet::Fleet;
use crate::peer::statement::{Envelope, Handshake, Receipt, Statement};
use crate::peer::toss::Toss;
use crate::peer::{Peer, PeerParts};
use crate::play::Commitment;
use crate::rules::{NEWEST_FORMAT, Rules};
use crate::saves::{SaveKind, Saved};
use crate::text::InlineList;

/// It starts a statement, and holds the number of coins.
pub(super) const HANDSHAKE: usize = 2;
const RECEIPT: usize = 32;
const BYTES_32: usize = 256;

fn malformed() -> LoadError {
    LoadError::bad_record("no peer says that")
}

impl BitWriter<'_> {
    fn bytes(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.put(8, byte.into()));
    }
}

impl BitReader<'_> {
    fn bytes<const N: usize>(&mut self) -> Result<[u8; N], LoadError> {
        let mut bytes = [0; N];
        for byte in &mut bytes {
            *byte = self.take(8)? as u8;
        }
        Ok(bytes)
    }

    fn calls(&mut self, version: PackedVersion) -> Result<CellList, LoadError> {
        let mut calls = CellList::EMPTY;
        self.cells(version, |cell| calls.push(cell).ok_or_else(malformed))?;
        Ok(calls)
    }
}

impl Saved for Envelope {
    const KIND: SaveKind = SaveKind::Message;

    fn rules(&self) -> Rules {
        self.statement.rules
    }

    fn version(&self) -> usize {
        if self.receipt.is_some() { 4 } else { 3 }
    }
}

impl Body for Envelope {
    const MAX_BITS: [usize; NEWEST_FORMAT] =
        in_each_version!(|it| Statement::max_bits(it) + RECEIPT);

    fn write(&self, out: &mut BitWriter<'_>, version: PackedVersion) {
        self.statement.write(out, version);
        if let Some(Receipt(checksum)) = self.receipt {
            out.bytes(&checksum.to_le_bytes());
        }
    }

    fn read(
        input: &mut BitReader<'_>,
        version: PackedVersion,
        rules: Rules,
    ) -> Result<Self, LoadError> {
        let statement = Statement::read(input, version, rules)?;
        let receipt = (version >= PackedVersion::Four).then(|| input.bytes());
        let receipt = receipt.transpose()?.map(u32::from_le_bytes).map(Receipt);
        Ok(Self { statement, receipt })
    }
}

impl Statement {
    const fn max_bits(version: PackedVersion) -> usize {
        let moves = 2 * SHOT_COUNT + version.cells(Coord::COUNT) + Coord::COUNT * ANSWER;
        HANDSHAKE + 3 * FLAG + 5 * BYTES_32 + moves + FLEET
    }

    fn write(&self, out: &mut BitWriter<'_>, version: PackedVersion) {
        let coins = match self.handshake {
            Handshake::Invited => [None, None],
            Handshake::Accepted(of_p2) => [Some(of_p2), None],
            Handshake::Tossed(toss) => [Some(toss.of_p2), Some(toss.of_p1)],
        };
        out.put(HANDSHAKE, coins.iter().flatten().count());
        for flag in [self.commitment.is_some(), self.has_resigned, self.is_done] {
            out.put(FLAG, flag.into());
        }
        out.bytes(&self.promise);
        coins.iter().flatten().for_each(|coin| out.bytes(coin));
        if let Some(commitment) = self.commitment {
            out.bytes(&commitment.to_bytes());
        }
        out.cells(version, self.calls.iter().copied());
        out.put(SHOT_COUNT, self.answers.len());
        self.answers.iter().for_each(|&answer| out.answer(answer));
        if let Some((fleet, salt)) = &self.reveal {
            out.fleet(fleet);
            out.bytes(salt);
        }
    }

    fn read(
        input: &mut BitReader<'_>,
        version: PackedVersion,
        rules: Rules,
    ) -> Result<Self, LoadError> {
        let coins = input.take(HANDSHAKE)?;
        let [has_committed, has_resigned, is_done] = [input.flag()?, input.flag()?, input.flag()?];
        let promise = input.bytes()?;
        let handshake = match coins {
            0 if !has_committed && !is_done => Handshake::Invited,
            1 => Handshake::Accepted(input.bytes()?),
            2 => Handshake::Tossed(Toss {
                of_p2: input.bytes()?,
                of_p1: input.bytes()?,
            }),
            _ => return Err(malformed()),
        };
        let commitment = has_committed.then(|| input.bytes()).transpose()?;
        let (calls, mut answers) = (input.calls(version)?, InlineList::EMPTY);
        for _ in 0..input.take(SHOT_COUNT)? {
            answers.push(input.answer()?).ok_or_else(malformed)?;
        }
        if !has_committed && calls.len() + answers.len() > 0 {
            return Err(malformed());
        }
        let mut reveal = None;
        if is_done && has_committed {
            reveal = Some((Fleet::read(input, version, rules)?, input.bytes()?));
        }
        Ok(Self {
            rules,
            promise,
            handshake,
            commitment: commitment.map(Commitment::from_bytes),
            calls,
            answers,
            has_resigned,
            is_done,
            reveal,
        })
    }
}

impl Body for Peer {
    const MAX_BITS: [usize; NEWEST_FORMAT] = in_each_version!(|it| {
        let own = BYTES_32 + FLEET + 3 * FLAG + 2 * SHOT_COUNT + it.cells(Coord::COUNT);
        own + Statement::max_bits(it)
    });

    fn write(&self, out: &mut BitWriter<'_>, version: PackedVersion) {
        let parts = self.to_parts();
        out.bytes(&parts.secret);
        out.fleet(&parts.fleet);
        out.put(FLAG, parts.has_committed.into());
        out.put(FLAG, parts.has_resigned.into());
        out.cells(version, parts.calls.iter().copied());
        out.put(SHOT_COUNT, parts.answered);
        out.put(FLAG, parts.heard.is_some().into());
        if let Some(heard) = &parts.heard {
            heard.write(out, version);
        }
    }

    fn read(
        input: &mut BitReader<'_>,
        version: PackedVersion,
        rules: Rules,
    ) -> Result<Self, LoadError> {
        let parts = PeerParts {
            secret: input.bytes()?,
            fleet: Fleet::read(input, version, rules)?,
            has_committed: input.flag()?,
            has_resigned: input.flag()?,
            calls: input.calls(version)?,
            answered: input.take(SHOT_COUNT)?,
            heard: (input
                .flag()?
                .then(|| Statement::read(input, version, rules)))
            .transpose()?,
        };
        Self::from_parts(parts)
    }
}
