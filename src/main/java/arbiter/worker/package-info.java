/** The JVM that runs a student's code, and its protocol. It depends on the API alone and never sees an answer. */
package arbiter.worker;
