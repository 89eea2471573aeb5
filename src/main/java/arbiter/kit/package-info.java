/** What a kit's test class calls. */
package arbiter.kit;
