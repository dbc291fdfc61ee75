#include "engine/ui/segments.hpp"
#include "screens/page_screen.hpp"
#include "screens/screens.hpp"

#include <algorithm>

namespace screens {
namespace {

/// Each shows the settings of the section of config.xml that has its name.
enum class Tab : std::uint8_t { Sound, Video, Handling };
constexpr std::array<std::string_view, 3> sections{"sound.", "video.", "handling."};

class OptionsScreen final : public PageScreen {
public:
    OptionsScreen(Context& context, Next back)
        : PageScreen(context, "Options", back), m_back(back) {
        fillForm();
    }

    std::optional<Next> handle(const Event& event) override {
        const Tab before = m_tab;
        const std::optional<Next> next = PageScreen::handle(event);
        if (m_tab != before) {
            fillForm();
        }
        return next;
    }

private:
    void fillForm() {
        context().musicWanted = m_tab == Tab::Sound;
        form() = {};
        form().add<engine::Segments>(
            "", row(0), std::vector<std::string>{"Sound", "Video", "Handling"},
            engine::BoundValue{[this] { return static_cast<int>(m_tab); },
                               [this](int tab) { m_tab = static_cast<Tab>(tab); }});
        if (m_tab == Tab::Handling) {
            addPresets();
        }
        for (const profile::SettingInfo& info : profile::settingTable()) {
            if (info.key.starts_with(sections[static_cast<int>(m_tab)])) {
                addSetting(info.setting, nextRow());
            }
        }
        addLink("Back", lastRow(), m_back);
    }

    [[nodiscard]] Rect nextRow() const { return row(static_cast<float>(form().size()) + 0.5F); }

    void addPresets() {
        using profile::handlingPresets;
        profile::Profile& profile = context().profile;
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
        std::ranges::transform(handlingPresets, titles.begin(), &profile::HandlingPreset::title);
        form().add<engine::Segments>("Preset", nextRow(), titles, engine::BoundValue{inUse, use});
    }

    void drawBody(Canvas& canvas) const override {
        const engine::TextStyle style = art().plain(15);
        canvas.fill({body.left, row(1.2F).top, body.width, 1}, view::palette::cardEdge);
        drawText(canvas, settingDescription(), row(7.8F).at(0.045F, 0.5F), style);
        if (m_tab == Tab::Handling && m_back == Next::Pause) {
            drawText(canvas, "Changes here apply from the next game.", row(8.4F).at(0.045F, 0.5F),
                     style.in(view::palette::accent));
        }
    }

    Next m_back;
    Tab m_tab = Tab::Sound;
};

} // namespace

ScreenPointer optionsScreen(Context& context, Next back) {
    return std::make_unique<OptionsScreen>(context, back);
}

} // namespace screens
