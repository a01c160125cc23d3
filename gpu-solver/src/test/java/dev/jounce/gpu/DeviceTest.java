package dev.jounce.gpu;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeviceTest {
  private static final List<Device> DEVICES =
      List.of(
          new Device(0, "Processor", "", false, false, 128, 1, List.of()),
          new Device(1, "Built-in 770", "", true, false, 96, 1, List.of()),
          new Device(2, "Card 4060", "", true, true, 24, 1, List.of()),
          new Device(3, "Card 4090", "", true, true, 64, 1, List.of()),
          new Device(4, "Card 4090", "", true, true, 64, 1, List.of()),
          new Device(5, "Flusher", "", true, true, 500, 1, List.of("denormal floats")));

  @ParameterizedTest
  @CsvSource({"'', 3", "0, 0", "BUILT, 1", "card, 3", "4060, 2", "4, 4"})
  void theBestUsableMatchIsChosen(String wanted, int number) {
    assertEquals(number, Device.choose(DEVICES, wanted).device().number());
  }

  @Test
  void aProcessorServesIfNoGpuCan() {
    assertEquals(
        new Device.Choice(DEVICES.getFirst(), "there is no usable GPU"),
        Device.choose(List.of(DEVICES.getLast(), DEVICES.getFirst()), ""));
  }

  @ParameterizedTest
  @CsvSource({"5, lacks denormal floats", "9, device 2 (Card 4060)"})
  void aRefusalSaysWhy(String wanted, String words) {
    var refusal = assertThrows(IllegalStateException.class, () -> Device.choose(DEVICES, wanted));
    assertTrue(refusal.getMessage().contains(words), refusal.getMessage());
  }
}
