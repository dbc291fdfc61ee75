#pragma once

#include "profile/history/replay_files.hpp"
#include "replay/rerun.hpp"
#include "screens/shell/short_names.hpp"
#include "view/theme/art.hpp"

#include <optional>
#include <string>

namespace screens {

/// The card that offers a saved game. How that game stands is known only from playing its replay,
/// which is done a slice at a time.
class SavedGameCard {
public:
    explicit SavedGameCard(profile::SavedGame saved);

    [[nodiscard]] const profile::SavedGame& saved() const { return m_saved; }
    /// Returns whether there is more to read.
    bool readMore();
    void draw(Canvas& canvas, const view::Art& art, const Rect& card, bool focused) const;

private:
    [[nodiscard]] std::string standing() const;

    profile::SavedGame m_saved;
    std::chrono::minutes m_age{0};
    bool m_hasOpened = false;
    std::optional<replay::Rerun> m_rerun;
};

/// Returns words such as "2 hours ago".
std::string agoText(std::chrono::minutes age);

} // namespace screens
