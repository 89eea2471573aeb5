/** The example classes. */
package arbiter.publish.demo;
