#pragma once

#include "screens/shell/screen.hpp"

namespace screens {

void useLanguageOf(const profile::Settings& settings);

/// Keeps the window, the look and the sound as the settings say. Those change on the options
/// screen, by a key or in the file, and all take effect here.
class Presentation {
public:
    Presentation(Services& services, view::Art& art, engine::ALHelper& audio);

    /// Returns the delay until the next call.
    Millis update(const Ambience& ambience, Millis now);
    /// The skin, the music folder and the gamepad mappings may have been changed from outside.
    void rereadFiles();
    /// Takes a change that the desktop has made already.
    void noteFullScreen(bool fullScreen);
    void noteSize(engine::Resized size);
    /// Has the next launch open at the present size, if the window has been given another.
    void rememberSize();

private:
    void loadSkin();

    Services& m_services;
    view::Art& m_art;
    engine::ALHelper& m_audio;
    profile::Settings m_applied;
    std::optional<engine::Resized> m_firstSize;
    std::optional<engine::Resized> m_size;
};

} // namespace screens
