#pragma once

#include "screens/shell/screen.hpp"
#include "screens/shell/services.hpp"
#include "view/scene/backdrop.hpp"

#include <optional>

namespace screens {

/// Keeps the window, the look, the scene and the sound as the settings say. Those change on the
/// options screen, by a key or in the file, and all take effect here.
class Presentation {
public:
    Presentation(Services& services, view::Art& art, engine::ALHelper& audio);

    /// Returns the delay until the next call.
    Millis update(const Ambience& ambience, Millis now);
    [[nodiscard]] const view::Backdrop& backdrop() const { return m_backdrop; }
    /// The skin, the music folder and the gamepad mappings may have been changed from outside.
    void rereadFiles();
    /// Takes a change that the desktop has made already.
    void noteFullScreen(bool fullScreen);
    void noteSize(engine::Resized size);
    /// Has the next launch open at the present size, if the window has been given another.
    void rememberSize();

private:
    Millis updateLook(view::Mood mood, Millis now);
    Millis updateMusic(const Ambience& ambience, Millis now);
    void loadSkin();

    Services& m_services;
    view::Art& m_art;
    engine::ALHelper& m_audio;
    profile::Settings m_applied;
    view::Backdrop m_backdrop;
    std::optional<engine::Resized> m_firstSize;
    std::optional<engine::Resized> m_size;
};

} // namespace screens
