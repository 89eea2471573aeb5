/** Running inside other people's graders: the bundles to upload, and the results that each platform reads. */
package arbiter.publish.hosts;
