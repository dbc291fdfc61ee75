#include "engine/al/library.hpp"
#include "engine/sys/os.hpp"
#include "engine/sys/paths.hpp"

#include <alsa/asoundlib.h>
#include <fmt/format.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <mutex>

namespace engine {
namespace {

void setUnlessSet(const char* variable, const std::string& value) {
    ::setenv(variable, value.c_str(), 0);
}

/// OpenAL Soft takes these from a file only.
constexpr const char* settings =
    // This cuts its three buffers from 70 ms to 26.
    "period_size = 384\n"
    // PipeWire serves PulseAudio's protocol too. Over that, a restart of the server shows as a lost
    // device, whereas OpenAL's own PipeWire back end waits for ever. The last comma keeps the other
    // back ends as second choices, and then the two that play nowhere must be ruled out.
    "drivers = pulse,-null,-wave,\n"
    // This lets the desktop move the sound to headphones.
    "[pulse]\nallow-moves = true\n";

/// The file that ALSOFT_CONF names is read last, and its lines win. So the player's own files
/// follow our settings in it, in the order in which OpenAL has read them already.
void supplySettings() {
    std::string text = settings;
    for (const Path& own :
         {Path(os::variable("HOME")) / ".alsoftrc", userConfigFolder() / "alsoft.conf"}) {
        try {
            text += "\n[general]\n" + readFile(own, 1);
        } catch (const FileError&) {
            continue; // Few players have either.
        }
    }
    const int file = ::memfd_create("alsoft.conf", MFD_CLOEXEC);
    ::dprintf(file, "%s", text.c_str());
    setUnlessSet("ALSOFT_CONF", fmt::format("/proc/{}/fd/{}", ::getpid(), file));
}

extern "C" void ignoreAlsaError(const char* /*file*/, int /*line*/, const char* /*function*/,
                                int /*error*/, const char* /*format*/, ...) {}

/// Each attempt at a missing device would print a dozen lines. Redirecting stderr for the while
/// would also swallow what the program itself has to say.
void silenceLibraries() {
    setUnlessSet("ALSOFT_LOGLEVEL", "0");
    ::snd_lib_error_set_handler(ignoreAlsaError);
}

} // namespace

bool prepareOpenAl() {
    static std::once_flag once;
    std::call_once(once, [] {
        supplySettings();
        silenceLibraries();
    });
    return true;
}

} // namespace engine
