// Between the first and last taken cells only a parity matters; the outer runs count in full.
fn main() {
    let mut text = String::new();
    std::io::Read::read_to_string(&mut std::io::stdin(), &mut text).unwrap();
    let numbers: Vec<i32> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let cells = || numbers[2..].chunks(2);
    let value = match (cells().min(), cells().max()) {
        (Some(first), Some(last)) => {
            let inner = last[0] - first[0] + 1 - numbers[1] + first[1] + last[1];
            (first[0] - 1) ^ (numbers[0] - last[0]) ^ (inner % 2)
        }
        _ => numbers[0] % 2,
    };
    println!("{}", if value != 0 { "WIN" } else { "LOSE" });
}
