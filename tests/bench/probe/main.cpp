// xprobe: measures an X11 game from the outside (Linux, EWMH window manager, 24-bit display).
//
// Usage:  xprobe [options] -- COMMAND [ARG...]
//   --setup STEPS      steps from the first screen into a running game
//   --fresh STEPS      steps just before the latency test, e.g. a hard drop for a fresh piece
//   --pause STEPS      steps from the game to a static screen (without it: no static figures)
//   --region X,Y,W,H   part of the window to watch, in fractions (default 0,0,1,1); use the well
//   --detect MODE      sideways (default) or any; see "Latency"
//   --noise N          ignore colour changes of N/255 or less (default 24)
//   --min-pixels N     changed pixels needed to trigger (default 12)
//   --keys L,R,IDLE    two move keys and one that does nothing (default Left,Right,F9)
//   --trials N         move presses; half as many control presses are added (default 60)
//   --hold MS          how long a key stays down (default 40)
//   --gap MS           least rest between presses; must outlast move animations (default 100)
//   --timeout MS       how long to wait for a response (default 250)
//   --seconds S        length of each CPU measurement (default 5)
//   --server-pid PID   also report the CPU use of this process (the X server); it is only read
//   --shots PREFIX     save PREFIX-{start,play,region,static}.ppm, to check steps and region
//   --start-only       stop after start_ms
// STEPS are separated by spaces: a keysym (Return, ctrl+n), wait:MS, or click:X,Y in fractions.
// Example: xprobe --setup 'Return wait:500' --pause 'p wait:500' --region .3,0,.4,1 -- ./game
//
// Prints key=value lines; the game's own output goes to stderr. Exit status: 0 measured,
// 1 failed (error=...), 2 a figure is invalid. It signals only the process group it created.
// Run it on a display of its own, such as Xvfb: it sends real input and reads the screen.
//
// Start: from exec until 0.2% of the window differs from its dominant colour by over --noise.
// Latency: from the XTest press until the change has been read back from the X server, so
//   keyboard, compositor and monitor are not included. "any" triggers on any change and so on
//   gravity too. "sideways" sums the signed change down each pixel column. A fall, stepped or
//   smooth, cancels within its columns; a fade or a new piece changes them all one way; a move
//   makes some columns gain and others lose, and only that triggers. An animated background can
//   still fool it, so every third press is the idle key. If over 10% of those
//   trigger, or over 10% of moves go unseen, the latency is reported as "invalid". Unseen moves
//   rank as the slowest samples.
// CPU: user+system time of the process tree, 100 = one core. Wakeups: voluntary context
//   switches of its threads. RSS: summed high-water marks. PSS: the largest of a few samples.

#include "measurements.hpp"

using namespace probe;

int main(int argc, char** argv) try {
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    for (int s : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) {
        std::signal(s, [](int) { interrupted = 1; });
    }
    const Options o = parseOptions(argc, argv);
    Desktop desktop;
    measureStart(desktop, o);
    if (o.startOnly) {
        return 0;
    }

    desktop.perform(o.setup);
    std::vector<Usage> readings{measureLoad(desktop, "play", o)};
    desktop.perform(o.fresh);
    const bool valid = measureLatency(desktop, o);
    readings.push_back(readUsage(0));
    if (!o.pause.empty()) {
        desktop.perform(o.pause);
        readings.push_back(measureLoad(desktop, "static", o));
    }
    long rssKb = 0;
    long pssKb = 0;
    for (const Usage& u : readings) {
        rssKb = std::max(rssKb, u.rssKb);
        pssKb = std::max(pssKb, u.pssKb);
    }
    std::printf("peak_rss_mib=%.1f\npeak_pss_mib=%.1f\n", static_cast<double>(rssKb) / 1024,
                static_cast<double>(pssKb) / 1024);
    return valid ? 0 : 2;
} catch (const std::exception& e) {
    std::printf("error=%s\n", e.what());
    return 1;
}
