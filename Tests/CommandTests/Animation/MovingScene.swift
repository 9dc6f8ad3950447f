/// Small scenes, each with one kind of change. They last a second at ten frames, on 120 × 120.
enum MovingScene: String, CaseIterable {
    case transforms = """
        rectangle(50, 20).fill(red).scale(x: cos(t * 1turn), y: 1).skew(x: 30deg * t).rotate(500deg * t).offset(y: -25)
        star(5, radius: 10).fill(blue).scale(0.01 + 3 * t).offset(x: 20 * t, y: 25)
        """
    case paints = """
        rectangle(100, 30).fill(linearGradient([red.mix(green, by: t), blue], .left, (0.5 + t, 0.5))).offset(y: -40)
        circle(radius: 20).fill(radialGradient([white, black.opacity(t)], radius: 5 + 20 * t)).offset(x: -30)
        circle(radius: 15).fill(black.mix(yellow, by: t)).stroke(blue.opacity(1 - t), width: 1 + 8 * t).offset(x: 30)
        line((10, 105), (110, 105)).stroke(width: 8, dash: [12, 6], dashPhase: 50 * t)
        """
    case trims = """
        circle(radius: 50).trim(1.5 * t, 1.5 * t + 0.4).stroke(red, width: 8, cap: .round)
        rectangle(56, 56).trim(t - 0.3, 2 * t - 0.2).stroke(blue, width: 8)
        rectangle(30, 30, corner: 8).trim(to: 1.2 * t).stroke(linearGradient([green, black]), width: 6, cap: .square)
        """
    case writing = """
        text("Ab", size: 80).trim(to: 1.2 * t).stroke(blue.opacity(0.6), width: 3, join: .round)
        """
    case counter = """
        text("\\(frame * 37)", size: 40).fill(red).offset(y: 20 * t)
        """
    case comingAndGoing = """
        for i in 0..<(frame * 3 % 7) { circle(radius: 20).fill(hsb(i / 7, 1, 1)).position(20 + 14 * i, 40) }
        during(0.3s...0.65s) { polygon(3 + frame, radius: 25).fill(green).position(60, 85) }
        """
    case reordering = """
        let discs = [circle(radius: 30).fill(red).offset(x: -15), rectangle(50, 50).fill(green).id("middle"), circle(radius: 30).fill(blue).offset(x: 15)]
        for i in 0..<3 { discs[(frame + i * (frame < 5 ? 1 : 2)) % 3] }
        """
    case clipsAndMasks = """
        rectangle(100, 50).fill(red).clip((t < 0.55 ? circle(radius: 10 + 30 * t) : polygon(3, radius: 25)).offset(x: 20 * t)).offset(y: -30)
        rectangle(100, 50).fill(blue).mask(rectangle(40, 40).fill(linearGradient([black, clear])).offset(x: 80 * t - 40)).offset(y: 30)
        """
    case filters = """
        circle(radius: 15).fill(red).blur(6 * t).offset(x: 60 * t - 30, y: -25)
        rectangle(30, 30).fill(yellow).shadow(blue.mix(black, by: t), radius: 1 + 3 * t, x: 15 * t, y: 5).offset(y: 25)
        circle(radius: 25).fill(green).offset(y: 60 * t - 30).blend(.multiply)
        """
    case dissolve = """
        transition(circle().fill(red).matched(1).frame(40, 40).offset(x: -30), rectangle().fill(blue).matched(1).frame(90, 60), 1.2 * t)
        """
    case wheel = """
        circle(radius: 40).trim(to: 0.3 + 0.6 * t).stroke(angularGradient([red, blue], to: (0.3 + 0.6 * t) * 1turn), width: 20).rotate(90deg * t)
        """
    case jumps = """
        for i in 0..<4 { circle(radius: 10).fill(blue).position((40 * i + 170 * t) % 160 - 20, 15 + 30 * i) }
        """

    var source: String { "scene(width: 120, height: 120, duration: 1s, fps: 10)\n" + rawValue }
}
