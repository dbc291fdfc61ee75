#include "engine/sys/language.hpp"
#include "engine/ui/segments.hpp"
#include "screens/options/trial_well.hpp"
#include "screens/play/play_panels.hpp"
#include "screens/shell/key_names.hpp"
#include "screens/shell/page_screen.hpp"
#include "screens/shell/routes.hpp"
#include "view/layout/cuts.hpp"
#include "view/panels/cards.hpp"
#include "view/panels/hints.hpp"
#include "view/panels/lettering.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <tuple>

namespace screens {
namespace {

constexpr std::array timings{Setting::Das, Setting::Arr, Setting::SoftDrop, Setting::Dcd,
                             Setting::DropGuard};
constexpr std::array heldKeys{Setting::CarryShift, Setting::CarrySoftDrop, Setting::Priority,
                              Setting::RetryShift, Setting::Irs,           Setting::Ihs};

constexpr std::string_view presetsId = "presets";

class HandlingScreen final : public PageScreen {
public:
    HandlingScreen(Services& services, const Route& back)
        : PageScreen(services, tr("Handling"), back),
          m_trial(std::in_place, services, services.input.now) {}

    std::optional<Route> handle(const Event& event) override {
        if (m_trial->isActive() && event.as<engine::Resized>() == nullptr) {
            const auto* const down = event.freshPress();
            const bool leaves =
                down != nullptr && services().profile.settings().commandOf(
                                       playKeyOf(services(), *down)) == profile::Command::Pause;
            m_trial->handle(event);
            m_trial->setActive(!leaves && !event.interrupts() &&
                                   event.as<engine::MouseDown>() == nullptr,
                               event.time);
            return std::nullopt;
        }
        const bool wasTyping = form().focused().isTyping();

        std::optional<Route> next = PageScreen::handle(event);

        const auto* const down = event.freshPress();
        const bool confirms = down != nullptr && engine::isEnter(menuKeyOf(*down)) && !wasTyping;
        if (m_wantsTrial || (confirms && focusTakesNoEnter())) {
            m_wantsTrial = false;
            update(event.time);
            m_trial->setActive(true, event.time);
        }
        return next;
    }

    std::optional<Route> update(Millis now) override {
        if (m_trial->game().handling() != services().profile.settings().handling()) {
            m_trial.emplace(services(), now);
        }
        m_trial->update(now);
        return std::nullopt;
    }

    [[nodiscard]] Millis idleTime() const override { return m_trial->idleTime(); }

private:
    [[nodiscard]] std::span<const Setting> rows() const {
        if (m_page == 0) {
            return timings;
        }
        return heldKeys;
    }

    void build() override {
        std::tie(m_list, m_side) = split(body(), 0.66F, 580);
        Rect rest = view::inset(m_list, view::cardPadding, 16);
        addPresets(nextRow(rest));
        m_smallPrint.clear();
        for (const Setting setting : rows()) {
            addSetting(setting, view::cutTop(rest, rowHeight));
            m_smallPrint.push_back(
                view::inset(view::cutTop(rest, 20, m_page == 0 ? 12 : 0), 26, 0));
        }
        view::cutTop(rest, 6);
        addButton(staying(tr("Try it"), [this] { m_wantsTrial = true; }), nextRow(rest));
        addTabsInHeader();
    }

    void addTabsInHeader() {
        Rect rest = header();
        m_tabCard = view::cutRight(rest, 340);
        const engine::BoundValue page{[this] { return m_page; },
                                      [this](int index) { m_page = index; }};
        addTabs(m_tabCard.grown(-4), {tr("Timing"), tr("Held keys")}, page);
    }

    /// The presets and the sliders have no use for Enter, so there it begins a trial.
    [[nodiscard]] bool focusTakesNoEnter() const {
        return form().isFocusOn(presetsId) || std::ranges::any_of(timings, [this](Setting timing) {
                   return form().isFocusOn(infoOf(timing).key);
               });
    }

    void addPresets(Rect bounds) {
        const std::span presets = profile::handlingPresets();
        profile::Profile& profile = services().profile;
        const auto inUse = [&profile, presets] {
            const auto isSet = [&profile](const auto& entry) {
                return profile.settings().value(entry.first) == entry.second;
            };
            const auto preset = std::ranges::find_if(presets, [&isSet](const auto& candidate) {
                return std::ranges::all_of(candidate.values, isSet);
            });
            return static_cast<int>(preset - presets.begin());
        };
        const auto use = [&profile, presets](int index) {
            for (const auto& [setting, value] : presets[index].values) {
                profile.set(setting, value);
            }
        };
        std::vector<std::string> titles(presets.size());
        std::ranges::transform(presets, titles.begin(),
                               [](const auto& preset) { return tr(preset.title); });
        form()
            .add<engine::Segments>(tr("Preset"), bounds, titles, engine::BoundValue{inUse, use})
            .setId(presetsId);
    }

    [[nodiscard]] std::string framesOf(Setting timing) const {
        const double frames =
            services().profile.settings().value(timing) / profile::millisecondsAFrame;
        return tr("{} frames at 60 Hz", engine::decimalText(frames, 1));
    }

    void drawBody(Canvas& canvas) const override {
        drawCard(canvas, art(), m_tabCard);
        drawCard(canvas, art(), m_list);
        for (std::size_t index = 0; m_page == 0 && index < timings.size(); ++index) {
            view::drawLine(canvas, framesOf(timings.at(index)), m_smallPrint[index],
                           art().plain(13));
        }
        drawCaption(canvas, m_list, settingDescription());
        drawCard(canvas, art(), m_side, m_trial->isActive());
        m_trial->draw(canvas, m_side.grown(-6));
    }

    [[nodiscard]] view::Hints formHints() const override {
        if (m_trial->isActive()) {
            view::Hints keys = hintsFor(services(), {session::Occasion::Stage::PieceOnly,
                                                     m_trial->timeline().game().rules().actions});
            keys.resize(keys.size() - 1); // Without undo, the hints fit in one row.
            keys.push_back({{capOf(services(), profile::Command::Pause)}, tr("Done")});
            return keys;
        }
        view::Hints keys = PageScreen::formHints();
        if (focusTakesNoEnter() && !form().focused().isTyping()) {
            keys.insert(keys.end() - 1, {{confirmCap(services())}, tr("Try it")});
        }
        return keys;
    }

    Rect m_list;
    Rect m_side;
    Rect m_tabCard;
    /// There is a line under each setting.
    std::vector<Rect> m_smallPrint;
    std::optional<TrialWell> m_trial;
    bool m_wantsTrial = false;
    int m_page = 0;
};

} // namespace

Route routes::handling(const Route& back) {
    return routeTo<HandlingScreen>("handling", back);
}

} // namespace screens
