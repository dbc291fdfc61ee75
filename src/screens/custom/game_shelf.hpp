#pragma once

#include "engine/sys/text.hpp"
#include "profile/custom/game_files.hpp"
#include "profile/scores/score.hpp"

#include <algorithm>
#include <cassert>
#include <map>
#include <string>
#include <vector>

namespace screens {

/// The custom games that a player can choose from: those in files, and after them one draft. An
/// edit always goes into the draft, so a stored game changes only when it is saved.
class GameShelf {
public:
    /// The draft must outlive the shelf.
    GameShelf(std::vector<profile::StoredGame> stored, profile::StoredGame& draft)
        : m_stored(std::move(stored)), m_draft(draft), m_chosen(draftIndex()) {}

    [[nodiscard]] const std::vector<profile::StoredGame>& stored() const { return m_stored; }
    [[nodiscard]] int chosen() const { return m_chosen; }
    [[nodiscard]] bool showsDraft() const { return m_chosen == draftIndex(); }
    /// The file of the draft is that of the game which was edited into it, and may be empty.
    [[nodiscard]] const profile::StoredGame& shown() const {
        return showsDraft() ? m_draft : m_stored.at(m_chosen);
    }

    /// Games of one name are told apart by their files.
    [[nodiscard]] std::vector<std::string> titles() const {
        std::map<std::string, int> uses;
        for (const profile::StoredGame& game : m_stored) {
            ++uses[game.spec.title];
        }
        std::vector<std::string> titles;
        for (const auto& [file, spec] : m_stored) {
            const std::string name = engine::printable(file.filename().string());
            titles.push_back(uses.at(spec.title) == 1 ? spec.title : spec.title + " · " + name);
        }
        return titles;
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

    void chooseFile(const engine::Path& file) {
        const auto found = std::ranges::find(m_stored, file, &profile::StoredGame::file);
        m_chosen = static_cast<int>(found - m_stored.begin());
    }

    void edit(const rules::GameSpec& edited) {
        m_draft = {shown().file, edited};
        m_chosen = draftIndex();
    }

    /// Returns a stored game of this name, or null. Of several, it is the one that is shown or was
    /// edited into the draft.
    [[nodiscard]] const profile::StoredGame* namesakeOf(const std::string& title) const {
        const profile::StoredGame* namesake = nullptr;
        for (const profile::StoredGame& game : m_stored) {
            if (game.spec.title == title && (namesake == nullptr || game.file == shown().file)) {
                namesake = &game;
            }
        }
        return namesake;
    }

private:
    [[nodiscard]] int draftIndex() const { return static_cast<int>(m_stored.size()); }

    std::vector<profile::StoredGame> m_stored;
    profile::StoredGame& m_draft;
    int m_chosen;
};

} // namespace screens
