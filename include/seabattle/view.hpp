// One player's side of the table, and play with no referee.

#ifndef SEABATTLE_VIEW_HPP
#define SEABATTLE_VIEW_HPP

#include <algorithm>
#include <array>

#include "transcript.hpp"

namespace seabattle {

class Game;

/// What hides a fleet in its commitment. It must be random, and secret until the game is over.
using Salt = std::array<std::uint8_t, SEABATTLE_SALT_SIZE>;

/// A promise of a fleet that does not show it: a SHA-256 digest.
class Commitment : public detail::Wrapper<seabattle_commitment> {
public:
    using Wrapper::Wrapper;
    using Digest = std::array<std::uint8_t, SEABATTLE_COMMITMENT_SIZE>;

    static Commitment from_bytes(const Digest &digest) {
        Commitment commitment = detail::from<Commitment>({});
        std::copy(digest.begin(), digest.end(), commitment.native_.bytes);
        return commitment;
    }
    Digest to_bytes() const {
        Digest digest;
        std::copy_n(native_.bytes, digest.size(), digest.begin());
        return digest;
    }
    /// Reads 64 hex digits.
    static Result<Commitment> parse(std::string_view text) {
        return detail::read<Commitment>(seabattle_commitment_parse, text);
    }
    std::string to_text() const { return detail::text(seabattle_commitment_to_text, *this); }

    bool operator==(const Commitment &other) const { return to_bytes() == other.to_bytes(); }
    bool operator!=(const Commitment &other) const { return !(*this == other); }
};

/// The first shot on which two peers' transcripts differ. Its `kind` says what to do. The peer can
/// send any transcript, so never move or undo a shot on its word alone.
class Dispute : public detail::Wrapper<seabattle_dispute> {
public:
    using Wrapper::Wrapper;

    DisputeKind kind() const { return detail::get<DisputeKind>(seabattle_dispute_kind_of, *this); }
    int shot_index() const { return native_.shot_index; }
    std::optional<Shot> ours() const { return detail::from<std::optional<Shot>>(native_.ours); }
    std::optional<Shot> theirs() const { return detail::from<std::optional<Shot>>(native_.theirs); }
    /// The shot as the defender has it, or none if they lack it or the cells differ.
    std::optional<Shot> ruling() const { return detail::from<std::optional<Shot>>(native_.ruling); }
    std::string to_json() const { return detail::text(seabattle_dispute_to_json, *this); }
    static Result<Dispute> from_json(std::string_view json) {
        return detail::read<Dispute>(seabattle_dispute_from_json, json);
    }
};

/// A transcript and one player's fleet. It also plays by itself. To send it to its player, send
/// `to_bytes()` or `to_json()`, and never the object's own bytes.
class View : public detail::Wrapper<seabattle_view> {
public:
    using Wrapper::Wrapper;
    /// The side of `player`, who owns `fleet`, in a game under the fleet's rules.
    View(const Fleet &fleet, Player player, Player first)
        : View(detail::get<View>(seabattle_view_init, fleet, player, first)) {}

    /// Checks an own shot before it is called out.
    Result<void> check_shot(Coord cell) const {
        return detail::call(seabattle_view_check_shot, *this, cell);
    }
    /// Marks an own shot and the answer that was heard.
    Result<void> mark(Coord cell, Outcome heard) {
        return detail::call(seabattle_view_mark, &native_, cell, heard);
    }
    /// Answers a shot by the enemy.
    Result<Outcome> answer(Coord cell) {
        return detail::call<Outcome>(seabattle_view_answer, &native_, cell);
    }
    /// Answers a salvo that the enemy calls all at once: any range of cells.
    template <class Cells = std::initializer_list<Coord>>
    Result<std::vector<Outcome>> answer_salvo(const Cells &cells) {
        return detail::salvo(cells, seabattle_view_answer_salvo, &native_);
    }
    /// Fixes the fleets now, as the first shot would.
    Result<void> lock() { return detail::call(seabattle_view_lock, &native_); }
    /// Takes back the latest standing shot. Its answer was heard, so ask both players first.
    Result<Shot> annul() { return detail::call<Shot>(seabattle_view_annul, &native_); }
    Result<void> resign(Player loser) {
        return detail::call(seabattle_view_resign, &native_, loser);
    }

    Transcript transcript() const {
        return detail::get<Transcript>(seabattle_view_transcript, *this);
    }
    Bitboard legal_shots() const {
        return detail::get<Bitboard>(seabattle_view_legal_shots, *this);
    }
    Player player() const { return detail::get<Player>(seabattle_view_player, *this); }
    OceanGrid ocean() const { return detail::get<OceanGrid>(seabattle_view_ocean, *this); }
    TargetGrid target() const { return detail::get<TargetGrid>(seabattle_view_target, *this); }
    Player first() const { return detail::get<Player>(seabattle_view_first, *this); }
    /// Who shoots next. Once the game is over it is the winner or, in a draw, who fired last.
    Player turn() const { return detail::get<Player>(seabattle_view_turn, *this); }
    int shots_left() const { return detail::get<int>(seabattle_view_shots_left, *this); }
    /// Has the game ended, with a winner or in a draw?
    bool is_over() const { return detail::get<bool>(seabattle_view_is_over, *this); }
    std::optional<Player> winner() const {
        return detail::maybe<Player>(seabattle_view_winner, *this);
    }
    std::optional<Ending> ending() const {
        return detail::maybe<Ending>(seabattle_view_ending, *this);
    }
    bool is_locked() const { return detail::get<bool>(seabattle_view_is_locked, *this); }
    /// The view as it stood after the game's first `count` shots.
    Result<View> after(int count) const {
        return detail::call<View>(seabattle_view_after, *this, count);
    }

    /// Checks every standing answer of the enemy against their revealed fleet.
    Result<void> audit(const Fleet &fleet) const {
        return detail::call(seabattle_view_audit, *this, fleet);
    }
    /// Audits the enemy's fleet, and gives the game that a referee would have had with it.
    inline Result<Game> to_game(const Fleet &enemy_fleet) const;
    /// Finds the first shot on which the peer's transcript differs from this view's.
    Result<std::optional<Dispute>> compare(const Transcript &peer) const {
        return detail::find<Dispute>(seabattle_view_compare, *this, peer);
    }
    /// Commits to this player's fleet, in this game.
    Result<Commitment> commit(std::string_view game_id, const Salt &salt) const {
        return detail::call<Commitment>(seabattle_view_commit, *this, bytes_of(game_id),
                                        game_id.size(), salt.data(), salt.size());
    }
    /// Checks the enemy's revealed fleet and salt against their commitment, and then does the
    /// audit.
    Result<void> audit_committed(const Fleet &fleet, const Commitment &commitment,
                                 std::string_view game_id, const Salt &salt) const {
        return detail::call(seabattle_view_audit_committed, *this, fleet, commitment,
                            bytes_of(game_id), game_id.size(), salt.data(), salt.size());
    }

    Rules rules() const { return detail::get<Rules>(seabattle_view_rules, *this); }
    /// The ocean grid beside the target grid.
    std::string to_text() const { return detail::text(seabattle_view_to_text, *this); }
    std::string svg() const { return detail::text(seabattle_view_svg, *this); }
    /// All that this player has to draw, as JSON for a client that has no rules.
    inline std::string scene() const;
    inline Result<std::string> scene(const Notation &notation) const;

    /// The saves hold this player's fleet.
    std::string to_json() const { return detail::text(seabattle_view_to_json, *this); }
    std::vector<std::uint8_t> to_bytes() const {
        return detail::bytes(seabattle_view_to_bytes, *this);
    }
    static Result<View> from_json(std::string_view json) {
        return detail::read<View>(seabattle_view_from_json, json);
    }
    static Result<View> from_bytes(Bytes bytes) {
        return detail::read<View>(seabattle_view_from_bytes, bytes);
    }

    bool operator==(const View &other) const {
        return detail::get<bool>(seabattle_view_equal, *this, other);
    }
    bool operator!=(const View &other) const { return !(*this == other); }

private:
    static const std::uint8_t *bytes_of(std::string_view text) {
        return reinterpret_cast<const std::uint8_t *>(text.data());
    }
};

} // namespace seabattle

#endif
