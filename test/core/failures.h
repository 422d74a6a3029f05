// Tests in which a sink or an allocation fails, at each possible point in turn.
#ifndef STEVE_TEST_FAILURES_H
#define STEVE_TEST_FAILURES_H

void test_reading_stops_when_the_sink_refuses(void);
void test_each_allocation_can_fail(void);

#endif
