//! Serves a folder on loopback, so that trying the site needs nothing but Rust.
//!
//! Usage: serve FOLDER PORT

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::path::{Component, Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs, thread};

fn main() -> ExitCode {
    let folder = PathBuf::from(env::args().nth(1).unwrap_or_default());
    let Some(port) = env::args().nth(2).and_then(|port| port.parse::<u16>().ok()) else {
        eprintln!("serve: the port must be 0 to 65535");
        return ExitCode::from(2);
    };
    let bound = TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    match bound.and_then(|listener| Ok((listener.local_addr()?, listener))) {
        Ok((address, listener)) => {
            println!("Play at http://{address}/ (Ctrl+C stops the server)");
            for stream in listener.incoming().flatten() {
                let folder = folder.clone();
                thread::spawn(move || answer(&stream, &folder));
            }
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("serve: cannot listen on port {port}: {error}. Try --serve with another.");
            ExitCode::FAILURE
        }
    }
}

fn answer(mut stream: &TcpStream, folder: &Path) -> io::Result<()> {
    let lines = BufReader::new(stream.take(65_536)).lines().map_while(Result::ok);
    let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
    let target = head.first().and_then(|line| line.split([' ', '?']).nth(1)).unwrap_or("/");
    let index = if target.ends_with('/') { "index.html" } else { "" };
    let name = PathBuf::from(format!("{}{index}", target.trim_start_matches('/')));
    let inside = name.components().all(|part| matches!(part, Component::Normal(_)));
    let Some(body) = inside.then(|| fs::read(folder.join(&name)).ok()).flatten() else {
        return write!(stream, "HTTP/1.0 404 Not Found\r\nContent-Length: 0\r\n\r\n");
    };
    let kind = match name.extension().and_then(|ending| ending.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("json") => "application/json",
        Some("png") => "image/png",
        Some("svg") => "image/svg+xml",
        Some("wasm") => "application/wasm",
        _ => "text/plain",
    };
    let headers = format!("Content-Type: {kind}\r\nContent-Length: {}", body.len());
    write!(stream, "HTTP/1.0 200 OK\r\n{headers}\r\nCache-Control: no-cache\r\n\r\n")?;
    stream.write_all(&body)
}
