#include "bot/levels.hpp"
#include "screens/shell/launching.hpp"
#include "screens/shell/page_screen.hpp"
#include "screens/shell/routes.hpp"
#include "screens/versus/opponents.hpp"
#include "view/layout/cuts.hpp"
#include "view/panels/poster.hpp"
#include "view/scene/scenes.hpp"

namespace screens {
namespace {

class LadderScreen final : public PageScreen {
public:
    explicit LadderScreen(Services& services)
        : PageScreen(services, tr("The ladder"), routes::versus()),
          m_reader(services.profile.home()) {}

    std::optional<Route> update(Millis /*now*/) override {
        if (!m_reader.isDone() && !m_reader.readMore()) {
            form().setFocus(m_reader.ladder().suggestion() - 1);
        }
        return std::nullopt;
    }

    [[nodiscard]] Millis idleTime() const override {
        return m_reader.isDone() ? engine::forever : 1;
    }
    [[nodiscard]] Ambience ambience() const override {
        return {.mood = {&view::sceneOf(*rules::modes::versus)}};
    }

private:
    void build() override {
        const std::vector<Rect> cards = view::gridIn(body(), bot::levelCount, isTall() ? 2 : 4);
        for (int level = 1; level <= bot::levelCount; ++level) {
            addPoster({tr("Play"),
                       [this, level] { return beginMatch(services(), bot::Contender{level}); }},
                      cards[level - 1], [this, level] { return posterAt(level); });
        }
    }

    [[nodiscard]] view::Poster posterAt(int level) const {
        const Opponent opponent = opponentAt(level);
        const auto [wins, losses] = m_reader.ladder().against(level);
        std::string standing = wins + losses == 0 ? "" : tr("{} won, {} lost", wins, losses);
        if (standing.empty() && level == m_reader.ladder().suggestion()) {
            standing = tr("Try this next");
        }
        const rules::Time chosen = services().profile.settings().botPace();
        const std::string pace =
            engine::decimalText(1000.0 / (chosen > 0 ? chosen : bot::levelOf(level).pace), 1);
        return {.picture = opponent.face,
                .title = std::string(opponent.name),
                .summary = opponent.manner,
                .standing = standing,
                .label = tr("Level {} · {} pieces/s", level, pace)};
    }

    LadderReader m_reader;
};

} // namespace

Route routes::ladder() {
    return routeTo<LadderScreen>("ladder");
}

} // namespace screens
