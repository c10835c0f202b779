#pragma once

#include <exception>
#include <functional>
#include <stop_token>

namespace burnish {

// Thrown by an operation after a stop request.
class Cancelled : public std::exception {};

// The cancellation token and progress callback of a long operation.
struct Progress {
    std::stop_token stop;
    std::function<void(float)> report;  // Called with a fraction from 0 to 1, on the operation's calling thread.

    // Throws Cancelled if a stop was requested.
    void throwIfCancelled() const {
        if (stop.stop_requested()) throw Cancelled();
    }

    void reportFraction(float fraction) const {
        throwIfCancelled();
        if (report) report(fraction);
    }
};

}  // namespace burnish
