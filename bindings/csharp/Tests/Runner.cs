using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace Tilefall.Tests
{
    /// <summary>
    /// Runs each public method of each class whose name ends in Tests, or those whose names hold the argument.
    /// A test framework would have to be downloaded, and would not run the same file under Mono.
    /// </summary>
    internal static class Runner
    {
        private static int Main(string[] arguments)
        {
            var classes = typeof(Runner).Assembly.GetTypes().Where(it => it.Name.EndsWith("Tests", StringComparison.Ordinal));
            var tests = classes.SelectMany(it => it.GetMethods(BindingFlags.Public | BindingFlags.Static));
            var (ran, failed) = (0, 0);
            foreach (var test in tests.Where(it => arguments.All(it.Name.Contains)))
            {
                ran++;
                try
                {
                    test.Invoke(null, null);
                    Console.WriteLine($"ok      {test.Name}");
                }
                catch (TargetInvocationException failure)
                {
                    failed++;
                    Console.WriteLine($"FAILED  {test.Name}\n{failure.InnerException}");
                }
            }
            Console.WriteLine($"{ran} ran and {failed} failed, under {System.Runtime.InteropServices.RuntimeInformation.FrameworkDescription}");
            return ran > 0 && failed == 0 ? 0 : 1;
        }
    }

    internal static class Assert
    {
        internal static void That(bool holds, string what = "it")
        {
            if (!holds)
            {
                throw new InvalidOperationException($"{what} does not hold");
            }
        }

        internal static void Equal<T>(T expected, T found)
        {
            if (!EqualityComparer<T>.Default.Equals(expected, found))
            {
                throw new InvalidOperationException($"expected {expected}\nbut found {found}");
            }
        }

        internal static void Same<T>(IEnumerable<T> expected, IEnumerable<T> found) =>
            That(expected.SequenceEqual(found), "the same items");

        internal static T Throws<T>(Action work) where T : Exception
        {
            try
            {
                work();
            }
            catch (T thrown) when (thrown.GetType() == typeof(T))
            {
                return thrown;
            }
            throw new InvalidOperationException($"no {typeof(T).Name} was thrown");
        }

        internal static TilefallException Refuses(ErrorCode code, string cause, Action work)
        {
            var thrown = Throws<TilefallException>(work);
            Equal(code, thrown.Code);
            That(thrown.Message.Contains(cause), $"\"{cause}\" in \"{thrown.Message}\"");
            return thrown;
        }
    }
}
