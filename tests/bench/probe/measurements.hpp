#pragma once

#include "desktop.hpp"

#include <random>

namespace probe {

inline void measureStart(Desktop& desktop, const Options& o) {
    const double begin = nowMs();
    startGame(o.command);
    while (nowMs() - begin < 30000) {
        requireRunning();
        require(interrupted == 0, "interrupted");
        if (!desktop.findWindow()) {
            sleepMs(1);
            continue;
        }
        const Frame f = desktop.grab();
        const double seen = nowMs();
        if (hasContent(f, o.noise)) {
            std::printf("start_ms=%.1f\nwindow=%dx%d\n", seen - begin, f.w, f.h);
            saveShot(o, "start", f);
            return;
        }
        desktop.waitForDrawing(seen + 50);
    }
    require(false, "nothing was drawn within 30 s");
}

// Returns the milliseconds until the detector triggered, or infinity.
inline double pressAndWatch(Desktop& desktop, KeyCode key, const Options& o) {
    desktop.requireFocus();
    const Frame before = desktop.grab(o.region);
    const double begin = nowMs();
    double latency = INFINITY;
    auto watchUntil = [&](double deadline) {
        while (std::isinf(latency) && desktop.waitForDrawing(deadline)) {
            const Frame after = desktop.grab(o.region);
            const double seen = nowMs();
            if (triggers(before, after, o)) {
                latency = seen - begin;
            }
        }
    };
    {
        struct Release { // never leave a key down, even on failure
            Desktop& desktop;
            KeyCode key;
            ~Release() { desktop.setKey(key, false); }
        } release{desktop, key};
        desktop.setKey(key, true);
        watchUntil(begin + std::min(o.hold, o.timeout));
        sleepMs(begin + o.hold - nowMs());
    }
    watchUntil(begin + o.timeout);
    return latency;
}

inline bool measureLatency(Desktop& desktop, const Options& o) {
    std::mt19937 random(std::random_device{}());
    std::uniform_real_distribution<double> jitter(0, 34); // so as not to lock on to the frame rate
    std::vector<double> samples;
    int controls = 0;
    int falseTriggers = 0;
    saveShot(o, "region", desktop.grab(o.region));
    for (int i = 0; static_cast<int>(samples.size()) < o.trials || i % 3 == 2; ++i) {
        sleepMs(o.gap + jitter(random));
        const double ms = pressAndWatch(desktop, desktop.keyCode(o.keys[i % 3]), o);
        if (i % 3 < 2) {
            samples.push_back(ms);
            continue;
        }
        ++controls;
        falseTriggers += static_cast<int>(std::isfinite(ms));
    }
    const int missed = static_cast<int>(std::count(samples.begin(), samples.end(), INFINITY));
    std::printf("latency_trials=%d\nlatency_missed=%d\ncontrol_trials=%d\ncontrol_triggers=%d\n"
                "control_false_rate=%.3f\n",
                o.trials, missed, controls, falseTriggers,
                static_cast<double>(falseTriggers) / controls);
    const char* problem = nullptr;
    if (falseTriggers * 10 > controls) {
        problem = "the screen changes on its own";
    } else if (missed * 10 > o.trials) {
        problem = "too many presses had no visible effect";
    }
    if (problem != nullptr) {
        std::printf("latency_ms_p50=invalid\nlatency_ms_p95=invalid\nlatency_problem=%s\n",
                    problem);
        return false;
    }
    std::printf("latency_samples_ms=");
    for (size_t i = 0; i < samples.size(); ++i) {
        std::printf("%s%.2f", i != 0U ? "," : "", samples[i]);
    }
    std::sort(samples.begin(), samples.end());
    auto percentile = [&](size_t p) { return samples[(samples.size() * p + 99) / 100 - 1]; };
    std::printf("\nlatency_ms_p50=%.1f\nlatency_ms_p95=%.1f\n", percentile(50), percentile(95));
    return true;
}

// Measures a hands-off period and returns the last reading.
inline Usage measureLoad(Desktop& desktop, const char* phase, const Options& o) {
    const Frame first = desktop.grab();
    Usage begin = readUsage(o.serverPid);
    sleepMs(o.seconds * 1000);
    Usage end = readUsage(o.serverPid);
    const Frame last = desktop.grab();
    const double ms = end.time - begin.time;
    long wakeups = 0;
    for (auto [thread, count] : end.wakeups) {
        wakeups += count - begin.wakeups[thread];
    }
    std::printf("%s_cpu_percent=%.2f\n", phase, (end.cpu - begin.cpu) * 100 / ms);
    if (o.serverPid != 0) {
        std::printf("%s_server_cpu_percent=%.2f\n", phase,
                    (end.serverCpu - begin.serverCpu) * 100 / ms);
    }
    std::printf("%s_wakeups_per_s=%.1f\n", phase, static_cast<double>(wakeups) * 1000 / ms);
    std::printf("%s_screen_changed=%s\n", phase, first.pixels == last.pixels ? "no" : "yes");
    saveShot(o, phase, last);
    return end;
}

} // namespace probe
