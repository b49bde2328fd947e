package dev.opforge.cli;
