import semver from 'semver'

/** The newest real release that the tests run on. */
export const NEWEST_TESTED = '0.2.1-rc.2'

/** Only for a warning: the plugins themselves look for features, never at a version. */
export function isNewerThanTested(hostVersion: string): boolean {
  const version = semver.coerce(hostVersion, { includePrerelease: true })
  return version !== null && semver.gt(version, NEWEST_TESTED)
}
