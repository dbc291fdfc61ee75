#include "engine/al/device.hpp"

#include "engine/al/library.hpp"

#include <AL/alext.h>

#include <vector>

namespace engine {
namespace {

bool has(ALCdevice* device, const char* extension) {
    return alcIsExtensionPresent(device, extension) != ALC_FALSE;
}

/// An OpenAL without these functions goes on mixing silence, which does no harm.
void callIfPausable(ALCdevice* device, const char* function) {
    if (has(device, "ALC_SOFT_pause_device")) {
        reinterpret_cast<LPALCDEVICEPAUSESOFT>(alcGetProcAddress(device, function))(device);
    }
}

std::string defaultOutput() {
    alcGetString(nullptr, ALC_ALL_DEVICES_SPECIFIER); // Only this makes OpenAL look again.
    const char* const name = alcGetString(nullptr, ALC_DEFAULT_ALL_DEVICES_SPECIFIER);
    return name == nullptr ? "" : name;
}

} // namespace

std::unique_ptr<Device> Device::open() {
    std::unique_ptr<Device> device(new Device);
    device->m_device = prepareOpenAl() ? alcOpenDevice(nullptr) : nullptr;
    if (device->m_device == nullptr) {
        return nullptr;
    }
    device->pause();
    // OpenAL Soft 1.19 asks the sound server for the default output by its name, which pins the
    // sound there. The versions that have this extension, from 1.22 on, do not.
    if (!has(device->m_device, "ALC_SOFT_reopen_device")) {
        device->m_pinnedOutput = defaultOutput();
    }
    std::vector<ALCint> attributes{0};
    if (has(device->m_device, "ALC_SOFT_output_limiter")) {
        attributes.insert(attributes.begin(), {ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE});
    }
    // On headphones, HRTF would colour effects that are only meant to be panned.
    if (has(device->m_device, "ALC_SOFT_HRTF")) {
        attributes.insert(attributes.begin(), {ALC_HRTF_SOFT, ALC_FALSE});
    }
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
    ALCint connected = ALC_TRUE;
    if (has(m_device, "ALC_EXT_disconnect")) {
        alcGetIntegerv(m_device, ALC_CONNECTED, 1, &connected);
    }
    return connected != ALC_FALSE;
}

bool Device::isLeftOnOldOutput() const {
    return m_pinnedOutput && *m_pinnedOutput != defaultOutput();
}

void Device::pause() {
    callIfPausable(m_device, "alcDevicePauseSOFT");
    m_isPaused = true;
}

void Device::resume() {
    callIfPausable(m_device, "alcDeviceResumeSOFT");
    m_isPaused = false;
}

} // namespace engine
