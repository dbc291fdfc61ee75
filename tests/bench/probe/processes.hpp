#pragma once

#include "basics.hpp"

#include <sys/wait.h>

#include <filesystem>
#include <fstream>
#include <map>

namespace probe {

inline std::string procPath(pid_t pid, const std::string& leaf) {
    return "/proc/" + std::to_string(pid) + "/" + leaf;
}

inline std::vector<pid_t> numberedEntries(const std::string& directory) {
    std::vector<pid_t> ids;
    std::error_code error;
    for (std::filesystem::directory_iterator it(directory, error), end; it != end;
         it.increment(error)) {
        if (const int id = std::atoi(it->path().filename().c_str())) {
            ids.push_back(id);
        }
    }
    return ids;
}

inline long labelledValue(const std::string& path, const std::string& label) {
    std::ifstream in(path);
    for (std::string line; std::getline(in, line);) {
        if (line.starts_with(label)) {
            return std::atol(line.c_str() + label.size());
        }
    }
    return 0;
}

inline long statField(pid_t pid, size_t field) { // numbered as in proc(5)
    std::string line;
    std::getline(std::ifstream(procPath(pid, "stat")), line);
    const auto fields = split(line.substr(line.rfind(')') + 1), ' ');
    return field - 3 < fields.size() ? std::atol(fields[field - 3].c_str()) : 0;
}

// The process clock is utime+stime without their rounding to ticks; reaped children are added.
inline double cpuMs(pid_t pid) {
    clockid_t clock = 0;
    timespec t{};
    if (clock_getcpuclockid(pid, &clock) == 0) {
        clock_gettime(clock, &t);
    }
    return static_cast<double>(t.tv_sec) * 1e3 + static_cast<double>(t.tv_nsec) / 1e6 +
           static_cast<double>(statField(pid, 16) + statField(pid, 17)) * 1e3 /
               static_cast<double>(sysconf(_SC_CLK_TCK));
}

inline pid_t gamePid = 0;

inline void stopGame() {
    if (gamePid <= 0) {
        return;
    }
    kill(-gamePid, SIGTERM);
    for (int i = 0; i < 200; ++i, usleep(10000)) {
        if (waitpid(gamePid, nullptr, WNOHANG) != 0) {
            return;
        }
    }
    kill(-gamePid, SIGKILL);
    waitpid(gamePid, nullptr, 0);
}

inline void startGame(char** command) {
    gamePid = fork();
    require(gamePid >= 0, "cannot fork");
    if (gamePid == 0) {
        setpgid(0, 0);
        dup2(STDERR_FILENO, STDOUT_FILENO);
        execvp(command[0], command);
        std::perror(command[0]);
        _exit(127);
    }
    setpgid(gamePid, gamePid);
    std::atexit(stopGame); // also covers Xlib calling exit()
}

inline void requireRunning() {
    siginfo_t info{};
    waitid(P_PID, gamePid, &info, WEXITED | WNOHANG | WNOWAIT);
    require(info.si_pid == 0, std::string("the game ended with ") +
                                  (info.si_code == CLD_EXITED ? "status " : "signal ") +
                                  std::to_string(info.si_status));
}

inline std::vector<pid_t> gameTree() {
    std::multimap<pid_t, pid_t> children;
    for (pid_t pid : numberedEntries("/proc")) {
        children.emplace(statField(pid, 4), pid);
    }
    std::vector<pid_t> tree{gamePid};
    for (size_t i = 0; i < tree.size(); ++i) {
        for (auto [it, end] = children.equal_range(tree[i]); it != end; ++it) {
            tree.push_back(it->second);
        }
    }
    return tree;
}

struct Usage {
    double time = 0, cpu = 0, serverCpu = 0;
    long rssKb = 0, pssKb = 0;
    std::map<pid_t, long> wakeups; // by thread
};

inline Usage readUsage(pid_t server) {
    Usage u;
    const auto tree = gameTree();
    for (pid_t pid : tree) {
        u.rssKb += labelledValue(procPath(pid, "status"), "VmHWM:");
        u.pssKb += labelledValue(procPath(pid, "smaps_rollup"), "Pss:");
    }
    u.time = nowMs();
    if (server != 0) {
        u.serverCpu = cpuMs(server);
    }
    for (pid_t pid : tree) {
        u.cpu += cpuMs(pid);
        for (pid_t thread : numberedEntries(procPath(pid, "task"))) {
            u.wakeups[thread] =
                labelledValue(procPath(pid, "task/" + std::to_string(thread) + "/status"),
                              "voluntary_ctxt_switches:");
        }
    }
    return u;
}

} // namespace probe
