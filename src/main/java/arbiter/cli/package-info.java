/** The commands. Each reads its options, calls a feature, and prints. */
package arbiter.cli;
