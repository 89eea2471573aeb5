/** What an instructor hands to others. */
package arbiter.publish;
