#include "engine/al/device.hpp"

#define AL_ALEXT_PROTOTYPES
#include <AL/alext.h>
#include <dlfcn.h>
#include <fmt/core.h>
#include <sys/mman.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <mutex>

namespace engine {
namespace {

void setUnlessSet(const char* variable, const std::string& value) {
    ::setenv(variable, value.c_str(), 0);
}

/// OpenAL Soft takes these from a file only. They cut its three buffers from 70 ms to 26,
/// and let the desktop move the sound to headphones.
void supplySettings() {
    const int file = ::memfd_create("alsoft.conf", MFD_CLOEXEC);
    ::dprintf(file, "period_size = 384\n[pulse]\nallow-moves = true\n");
    setUnlessSet("ALSOFT_CONF", fmt::format("/proc/{}/fd/{}", ::getpid(), file));
}

extern "C" void ignoreAlsaError(const char* /*file*/, int /*line*/, const char* /*function*/,
                                int /*error*/, const char* /*format*/, ...) {}

/// Each attempt at a missing device would print a dozen lines. Redirecting stderr for the while
/// would also swallow what the program itself has to say.
void silenceLibraries() {
    setUnlessSet("ALSOFT_LOGLEVEL", "0");
    if (void* alsa = ::dlopen("libasound.so.2", RTLD_LAZY)) {
        using SetHandler = int (*)(decltype(&ignoreAlsaError));
        reinterpret_cast<SetHandler>(::dlsym(alsa, "snd_lib_error_set_handler"))(ignoreAlsaError);
    }
}

} // namespace

void Device::configureLibraries() {
    static std::once_flag once;
    std::call_once(once, [] {
        supplySettings();
        silenceLibraries();
    });
}

std::unique_ptr<Device> Device::open() {
    std::unique_ptr<Device> device(new Device);
    device->m_device = alcOpenDevice(nullptr);
    if (device->m_device == nullptr) {
        return nullptr;
    }
    device->pause();
    // On headphones, HRTF would colour effects that are only meant to be panned.
    constexpr std::array attributes{ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE, ALC_HRTF_SOFT, ALC_FALSE, 0};
    device->m_context = alcCreateContext(device->m_device, attributes.data());
    if (device->m_context == nullptr) {
        return nullptr;
    }
    alcMakeContextCurrent(device->m_context);
    return device;
}

Device::~Device() {
    if (m_context != nullptr) {
        alcMakeContextCurrent(nullptr);
        alcDestroyContext(m_context);
    }
    if (m_device != nullptr) {
        alcCloseDevice(m_device);
    }
}

bool Device::isConnected() const {
    ALCint connected = ALC_FALSE;
    alcGetIntegerv(m_device, ALC_CONNECTED, 1, &connected);
    return connected != ALC_FALSE;
}

void Device::pause() {
    alcDevicePauseSOFT(m_device);
    m_isPaused = true;
}

void Device::resume() {
    alcDeviceResumeSOFT(m_device);
    m_isPaused = false;
}

} // namespace engine
