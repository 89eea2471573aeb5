/** The one name here that released kits use. */
package arbiter.kit;
