#pragma once

namespace burnish::test {

// While an instance exists, operator new throws after `allocationCount` further allocations, counted across all
// threads.
class AllocationLimit {
public:
    explicit AllocationLimit(int allocationCount);
    AllocationLimit(const AllocationLimit&) = delete;
    AllocationLimit& operator=(const AllocationLimit&) = delete;
    ~AllocationLimit();

    bool isExceeded() const;
};

}  // namespace burnish::test
