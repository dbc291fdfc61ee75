#pragma once

#include "profile/custom/game_files.hpp"
#include "profile/scores/score.hpp"

#include <algorithm>
#include <cassert>
#include <string>
#include <vector>

namespace screens {

/// The custom games that a player can choose from: those in files, and after them one draft. An
/// edit always goes into the draft, so a stored game changes only when it is saved.
class GameShelf {
public:
    /// The draft must outlive the shelf.
    GameShelf(std::vector<profile::StoredGame> stored, rules::GameSpec& draft)
        : m_stored(std::move(stored)), m_draft(draft), m_chosen(draftIndex()) {}

    [[nodiscard]] const std::vector<profile::StoredGame>& stored() const { return m_stored; }
    [[nodiscard]] int chosen() const { return m_chosen; }
    [[nodiscard]] bool showsDraft() const { return m_chosen == draftIndex(); }
    [[nodiscard]] const rules::GameSpec& game() const {
        return showsDraft() ? m_draft : m_stored.at(m_chosen).spec;
    }

    void choose(int index) {
        assert(index >= 0 && index <= draftIndex());
        m_chosen = index;
    }

    /// Chooses the stored game that has this one's name and rules, if there is one.
    void chooseLike(const rules::GameSpec& spec) {
        const auto found = std::ranges::find(
            m_stored, profile::rankingOf(spec),
            [](const profile::StoredGame& game) { return profile::rankingOf(game.spec); });
        m_chosen = static_cast<int>(found - m_stored.begin());
    }

    void edit(const rules::GameSpec& edited) {
        m_draft = edited;
        m_chosen = draftIndex();
    }

    [[nodiscard]] bool hasTitle(const std::string& title) const {
        return std::ranges::any_of(m_stored, [&title](const profile::StoredGame& game) {
            return game.spec.title == title;
        });
    }

private:
    [[nodiscard]] int draftIndex() const { return static_cast<int>(m_stored.size()); }

    std::vector<profile::StoredGame> m_stored;
    rules::GameSpec& m_draft;
    int m_chosen;
};

} // namespace screens
