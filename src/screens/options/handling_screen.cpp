#include "engine/sys/language.hpp"
#include "engine/ui/button.hpp"
#include "engine/ui/segments.hpp"
#include "screens/options/trial_well.hpp"
#include "screens/play/play_panels.hpp"
#include "screens/shell/key_names.hpp"
#include "screens/shell/page_screen.hpp"
#include "screens/shell/routes.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace screens {
namespace {

struct Timing {
    Setting setting;
    /// Experienced players call the setting by this name.
    std::string_view jargon;
};
constexpr std::array<Timing, 4> timings{{{Setting::Das, "DAS"},
                                         {Setting::Arr, "ARR"},
                                         {Setting::SoftDrop, "SDR"},
                                         {Setting::DropGuard, "Safe lock"}}};

constexpr float widthWithWell = 950;
constexpr std::string_view presetsId = "presets";

class HandlingScreen final : public PageScreen {
public:
    HandlingScreen(Services& services, const Route& back)
        : PageScreen(services, tr("Handling"), back, widthWithWell),
          m_trial(std::in_place, services, services.input.now) {
        addPresets();
        for (const Timing& timing : timings) {
            addSetting(timing.setting, rowOf(timing));
        }
        addSetting(Setting::CarryShift, row(6.1F));
        addSetting(Setting::CarrySoftDrop, row(7.05F));
        form().add<engine::Button>(tr("Try it"), lastRow().moved({0, -46}),
                                   [this] { m_wantsTrial = true; });
        addBack();
    }

    std::optional<Route> handle(const Event& event) override {
        if (m_trial->isActive()) {
            const auto* const down = event.as<engine::KeyDown>();
            const bool leaves = down != nullptr && !down->repeat &&
                                services().profile.settings().commandOf(
                                    playKeyOf(services(), *down)) == profile::Command::Pause;
            m_trial->handle(event);
            m_trial->setActive(!leaves && !event.interrupts() &&
                                   event.as<engine::MouseDown>() == nullptr,
                               event.time);
            return std::nullopt;
        }
        std::optional<Route> next = PageScreen::handle(event);
        const auto* const down = event.as<engine::KeyDown>();
        const bool confirms = down != nullptr && !down->repeat && engine::isEnter(menuKeyOf(*down));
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
    static Rect rowOf(const Timing& timing) {
        return row(1 + 1.27F * static_cast<float>(&timing - timings.data()));
    }

    /// The presets and the sliders have no use for Enter, so there it begins a trial.
    [[nodiscard]] bool focusTakesNoEnter() const {
        return form().isFocusOn(presetsId) ||
               std::ranges::any_of(timings, [this](const Timing& timing) {
                   return form().isFocusOn(infoOf(timing.setting).key);
               });
    }

    void addPresets() {
        using profile::handlingPresets;
        profile::Profile& profile = services().profile;
        const auto inUse = [&profile] {
            const auto* const preset =
                std::ranges::find_if(handlingPresets, [&](const auto& candidate) {
                    return candidate.das == profile.settings().value(Setting::Das) &&
                           candidate.arr == profile.settings().value(Setting::Arr);
                });
            return static_cast<int>(preset - handlingPresets.begin());
        };
        const auto use = [&profile](int index) {
            profile.set(Setting::Das, handlingPresets.at(index).das);
            profile.set(Setting::Arr, handlingPresets.at(index).arr);
        };
        std::vector<std::string> titles(handlingPresets.size());
        std::ranges::transform(handlingPresets, titles.begin(),
                               [](const auto& preset) { return tr(preset.title); });
        form()
            .add<engine::Segments>(tr("Preset"), row(0), titles, engine::BoundValue{inUse, use})
            .setId(presetsId);
    }

    void drawBody(Canvas& canvas) const override {
        constexpr double millisecondsAFrame = 1000.0 / 60;
        for (const Timing& timing : timings) {
            const double frames =
                services().profile.settings().value(timing.setting) / millisecondsAFrame;
            drawText(canvas,
                     tr("{}  ·  {} frames at 60 Hz", timing.jargon, engine::decimalText(frames, 1)),
                     rowOf(timing).at(0, 1) + Vec2(27, 8), art().plain(12));
        }
        drawCaption(canvas, settingDescription(), row(8.05F).centre().y);
        m_trial->draw(canvas, {body.right() + 46, body.top + 6});
    }

    [[nodiscard]] view::Hints hints() const override {
        if (m_trial->isActive()) {
            view::Hints keys = pieceHintsOf(services(), m_trial->timeline());
            keys.push_back({capOf(services(), profile::Command::Pause), tr("Done")});
            return keys;
        }
        view::Hints keys = PageScreen::hints();
        if (focusTakesNoEnter()) {
            keys.insert(keys.end() - 1, {confirmCap(services()), tr("Try it")});
        }
        return keys;
    }

    std::optional<TrialWell> m_trial;
    bool m_wantsTrial = false;
};

} // namespace

Route routes::handling(const Route& back) {
    return routeTo<HandlingScreen>("handling", back);
}

} // namespace screens
