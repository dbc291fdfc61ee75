#include "screens/menus/posters.hpp"
#include "screens/shell/launching.hpp"
#include "screens/shell/page_screen.hpp"
#include "screens/shell/routes.hpp"
#include "screens/versus/opponents.hpp"
#include "session/new_game.hpp"
#include "view/layout/cuts.hpp"
#include "view/panels/poster.hpp"
#include "view/scene/scenes.hpp"

namespace screens {
namespace {

/// A card for every solo mode but Classic, which has the first place at home.
class ModesScreen final : public PageScreen {
public:
    explicit ModesScreen(Services& services) : PageScreen(services, tr("Solo"), routes::menu()) {}

    [[nodiscard]] Ambience ambience() const override {
        return {.mood = {view::allScenes().data()}};
    }

private:
    void build() override {
        std::vector<const rules::Mode*> modes = rules::mainSoloModes();
        std::erase(modes, rules::modes::classic);
        const std::size_t columns = body().width > 1100 ? 5 : 3;
        const std::vector<Rect> cards =
            view::gridIn(body(), modes.size() + 1, isTall() ? 2 : columns);
        for (const rules::Mode* const mode : modes) {
            addPoster(
                {tr(mode->title), [this, mode] { return choose(mode); }}, cards.at(form().size()),
                [this, mode] {
                    return posterOf(services(),
                                    session::chosenVariantOf(mode, services().profile.settings()));
                })
                .setId(mode->name);
        }
        addPoster({tr("Custom"), routes::custom}, cards.at(form().size()), [this] {
            return posterOf(services(), rules::modes::custom);
        }).setId(rules::modes::custom->name);

        form().focusOn(rules::mainModeOf(services().memory.mode)->name);
    }

    Route choose(const rules::Mode* mode) {
        services().memory.mode = mode;
        if (session::settingsBefore(mode).empty() && !savedGameOf(services())) {
            return beginNewGame(services());
        }
        return routes::setup();
    }
};

} // namespace

Route routes::modes() {
    return routeTo<ModesScreen>("modes");
}

} // namespace screens
