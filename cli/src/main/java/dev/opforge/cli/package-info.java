package dev.opforge.cli;

import org.jspecify.annotations.NullMarked;
