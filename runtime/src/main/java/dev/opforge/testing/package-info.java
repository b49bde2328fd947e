/** What the tests of {@code opforge:generate-tests} run on. It needs no test framework. */
package dev.opforge.testing;
