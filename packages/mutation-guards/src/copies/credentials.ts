const NAMES = [
  /(?:^|\.)env(?:rc)?(?:\.(?!example$|sample$|template$|[cm]?[jt]s$|d\.ts$|py$)[\w.-]+)?$/,
  /^\.(?:flask)?env(?:[_-](?!example$|sample$|template$)[\w.-]+)?$/,
  /\.(?:pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|gpg|ovpn|tfvars|tfvars\.json|tfstate)$/,
  /^id_(?:rsa|dsa|ecdsa|ed25519)/,
  /^[._](?:netrc|npmrc|pypirc|pgpass|htpasswd|my\.cnf|s3cfg|dockercfg|dev\.vars|yarnrc\.yml|authinfo|boto)$/,
  /^(?:cookies\.txt|rclone\.conf|wallet\.dat)$|adminsdk.*\.json$/,
  /(?:^|[._-])(?:credentials?|secrets?|passwords?|(?:api|private|access)[_-]?keys?)(?:[._-][\w.-]*)?(?<!\.(?:[cm]?[jt]sx?|py|go|rs|java|rb|md))$/,
  /^\.?(?:[\w-]+[_-])?(?:auth|token|kubeconfig|shadow|service[_-]?account(?:[_-]?key)?)(?:\.(?:json|txt|ya?ml))?$/,
]
const FOLDERS = /\/(?:\.(?:ssh|aws|azure|gnupg|kube|docker|password-store)|\.config\/(?:gh|gcloud)|\.?secrets)\//
const BACKUP_ENDING = /(?:~|\.(?:bak|backup|old|orig|save|tmp))$/
const PRIVATE_KEY = /-----BEGIN [A-Z ]{0,20}PRIVATE KEY/

/** Whether a file holds credentials, by its name, its folder or a private key in it. */
export function isCredentialFile(path: string, text = ''): boolean {
  const normal = path.replaceAll('\\', '/').toLowerCase()
  const name = normal.slice(normal.lastIndexOf('/') + 1).replace(BACKUP_ENDING, '')
  return NAMES.some((pattern) => pattern.test(name)) || FOLDERS.test(`/${normal}`) || PRIVATE_KEY.test(text)
}
