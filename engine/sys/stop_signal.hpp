#pragma once

namespace engine {

/// From now on SIGTERM, SIGINT, SIGHUP and SIGQUIT do not kill the program but ask it to stop,
/// so that it can store things and clean up first.
void catchStopSignals();
bool isStopRequested();

} // namespace engine
