/** gasworks_client.wasm as a data: URL. pack.sh writes the script. */
declare const url: string;
export default url;
