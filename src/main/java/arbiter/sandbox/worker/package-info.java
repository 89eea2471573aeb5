/** The JVM that runs a student's code. It depends on the API and the protocol alone, and never sees an answer. */
package arbiter.sandbox.worker;
