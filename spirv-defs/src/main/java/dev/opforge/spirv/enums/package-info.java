/** SPIR-V's enums, with each case's parameters and availability. */
package dev.opforge.spirv.enums;
