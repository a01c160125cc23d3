/** JMH benchmarks. */
@NullMarked
package dev.jounce.bench.micro;

import org.jspecify.annotations.NullMarked;
