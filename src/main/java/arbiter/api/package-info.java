/** What a student implements. Start at {@link arbiter.api.Game}, and leave these files as they are. */
package arbiter.api;
