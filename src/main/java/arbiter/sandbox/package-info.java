/** Runs a worker as a limited process, and watches what it uses. */
package arbiter.sandbox;
